import {
  canonicalJson,
  instantNanos,
  isJsonNumber,
  isJsonObject,
  type Json,
  matchesPattern,
  type ProgramNode,
  render,
} from "@loopgate/spec";
import { fail, settle } from "../case/settle";
import { show } from "../case/words";
import { type Runner, setArgs, type Visit } from "./visit";

type CheckNode = ProgramNode<"deterministic_check">;

interface Check {
  /** Undefined if the values are not of a kind that the check takes. */
  test(subject: Json, expected: Json): boolean | undefined;
  failure: string;
  takes?: string;
}

function isEqual(a: Json, b: Json): boolean {
  return a === b || (typeof a === "object" && typeof b === "object" && canonicalJson(a) === canonicalJson(b));
}

function contains(subject: Json, expected: Json): boolean | undefined {
  if (Array.isArray(subject)) return subject.some((item) => isEqual(item, expected));
  if (typeof expected !== "string") return undefined;
  if (typeof subject === "string") return subject.includes(expected);
  return isJsonObject(subject) ? Object.hasOwn(subject, expected) : undefined;
}

/** Of strings only instants are ordered: as text, "9" would be greater than "10". */
function isGreater(a: Json, b: Json): boolean | undefined {
  const [x, y] = typeof a === "string" && typeof b === "string" ? [instantNanos(a), instantNanos(b)] : [a, b];
  return isJsonNumber(x) && isJsonNumber(y) ? x > y : undefined;
}

const checks: Record<CheckNode["check"], Check> = {
  equals: { test: isEqual, failure: "does not equal" },
  not_equals: { test: (subject, expected) => !isEqual(subject, expected), failure: "equals" },
  contains: { test: contains, failure: "does not contain", takes: "a list, two strings, or an object and a key" },
  matches: {
    test: (subject, expected) =>
      typeof subject === "string" && typeof expected === "string" ? matchesPattern(subject, expected) : undefined,
    failure: "does not match",
    takes: "a string and a pattern",
  },
  greater_than: { test: isGreater, failure: "is not greater than", takes: "two numbers or two instants" },
  less_than: { test: (a, b) => isGreater(b, a), failure: "is not less than", takes: "two numbers or two instants" },
  is_true: { test: (subject) => subject === true, failure: "is not" },
};

function runCheck(visit: Visit, node: CheckNode): void {
  const { turn, position, scope } = visit;
  const subject = render(node.subject ?? null, scope);
  const expected = node.check === "is_true" ? true : render(node.expected ?? null, scope);
  setArgs(visit, { check: node.check, subject, expected });

  const { test, failure, takes } = checks[node.check];
  const passed = test(subject, expected);
  if (passed) {
    settle(turn, position, { exit: "done", output: { passed } });
    return;
  }
  const message =
    passed === undefined
      ? `${node.check} takes ${takes}, and was given ${show(subject)} and ${show(expected)}.`
      : `${show(subject)} ${failure} ${show(expected)}.`;
  fail(turn, position, { code: "check_failed", message }, { passed: false });
}

export const checkRunner: Runner<"deterministic_check"> = { begin: runCheck };
