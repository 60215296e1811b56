import { argsOf, type Term } from "../analysis/terms";
import { describeDuration, parseDuration } from "../time/duration";
import { listOf } from "../words";

// These words never shorten anything, so that two terms that differ do not read the same.

const PLAIN = /^[A-Za-z_][\w-]*$/;
const numbers = /* @__PURE__ */ new Intl.NumberFormat("en-US", { maximumSignificantDigits: 17 });
const arithmetic: Record<string, string> = { "_+_": "+", "_-_": "−", "_*_": "×", "_/_": "÷" };

/** Each relation, and its opposite. */
const relations: Record<string, [string, string]> = {
  "_<_": ["is under", "is at least"],
  "_<=_": ["is at most", "is over"],
  "_>_": ["is over", "is at most"],
  "_>=_": ["is at least", "is under"],
  "_==_": ["is", "is not"],
  "_!=_": ["is not", "is"],
  "@in": ["is one of", "is none of"],
  holds: ["contains", "does not contain"],
  matches: ["matches", "does not match"],
};

/** With nothing left in it that could pass for a new line, or hide what follows. */
function visible(text: string): string {
  return text.replace(/[\p{Zl}\p{Zp}\p{Cc}\p{Cf}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

export function describeKey(key: string): string {
  return PLAIN.test(key) ? key : visible(JSON.stringify(key));
}

function describePath(path: string[]): string {
  const [root, name, field, ...rest] = path.map(describeKey);
  const of = (owner: string, keys: (string | undefined)[]): string => `${owner}'s ${keys.filter(Boolean).join(".")}`;
  if (root === "inputs" && name) return [name, field, ...rest].filter(Boolean).join(".");
  if (root === "steps" && name && field === "output" && rest.length > 0) return of(name, rest);
  if (root === "trigger" && name === "body") return field ? of("the delivery", [field, ...rest]) : "the delivery";
  if (root === "case" && name === "started_at" && !field) return "the case's start";
  if (root === "item") return name ? of("the item", [name, field, ...rest]) : "the item";
  return `{{ ${[root, name, field, ...rest].filter(Boolean).join(".")} }}`;
}

/** A value in an owner's words, as far as there are any: "lookup's amount × 10". */
export function describeTerm(term: Term, isNested = false): string {
  if ("path" in term) return describePath(term.path);
  if ("value" in term) {
    const { value } = term;
    if (typeof value === "number") return numbers.format(value);
    return typeof value === "string" ? visible(JSON.stringify(value)) : String(value);
  }
  const parts = (): string[] => term.args.map((arg) => describeTerm(arg, true));
  if (term.op === "list") return `[${parts().join(", ")}]`;
  const [only] = term.args;
  const ms = term.op === "duration" && only && "value" in only ? parseDuration(String(only.value)) : undefined;
  if (ms !== undefined) return describeDuration(ms);
  if (term.op === "timestamp") return `the time of ${parts().join()}`;
  if (term.op === "size") return `the size of ${parts().join()}`;
  if (!Object.hasOwn(arithmetic, term.op)) return visible(term.written());
  const text = parts().join(` ${arithmetic[term.op]} `);
  return isNested ? `(${text})` : text;
}

/** That a term is true, or with `holds` false that it is not: "amount is under 1,000 and lost is true". */
export function describeCondition(term: Term, holds = true, within?: "and" | "or"): string {
  const [negated] = argsOf(term, "!_") ?? [];
  if (negated) return describeCondition(negated, !holds, within);
  if ("op" in term && (term.op === "_&&_" || term.op === "_||_")) {
    const operands = (each: Term): Term[] => argsOf(each, term.op)?.flatMap(operands) ?? [each];
    const isAll = (term.op === "_&&_") === holds;
    const parts = operands(term).map((part) => describeCondition(part, holds, isAll ? "and" : "or"));
    const text = listOf(parts, isAll ? "and" : "or");
    return within && within !== (isAll ? "and" : "or") ? `(${text})` : text;
  }
  const [left, right] = "op" in term && Object.hasOwn(relations, term.op) ? term.args : [];
  if (!("op" in term) || !left || !right) return `${describeTerm(term)} is ${holds ? "true" : "not true"}`;
  return `${describeTerm(left)} ${relations[term.op]?.[holds ? 0 : 1]} ${describeTerm(right)}`;
}
