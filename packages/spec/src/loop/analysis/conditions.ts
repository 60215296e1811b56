import { traitsOf } from "../nodes";
import type { ProgramNode } from "../program";
import { splitBounds } from "./bounds";
import { argsOf, keyOf, type Scalar, sourcesOf, type Term, termOf } from "./terms";

type Relation = "<" | "<=" | ">" | ">=" | "in" | "is true";

/** One value set against literals. Comparisons with one `subject` are about the same value. */
export interface Comparison {
  subject: string;
  /** Absent where the subject only stands for how far a bound inside a larger expression may move. */
  term?: Term;
  sources: string[];
  relation: Relation;
  values: Scalar[];
}

export type Condition = Comparison | { all: Condition[] } | { any: Condition[] } | { not: Condition };

const mirrored: Record<string, Relation> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** What a node tests, if it is of a kind that does. */
export function testOf(node: ProgramNode): Term | undefined {
  const test = traitsOf(node).test?.(node);
  if (!test) return undefined;
  const args = test.operands.map(termOf);
  return test.op ? { op: test.op, args, written: () => test.op ?? "" } : args[0];
}

/** The logic of a term that should be true or false. `owner` names the one place where it stands in either version. */
export function conditionOf(term: Term, owner: string): Condition {
  if ("value" in term && typeof term.value === "boolean") return term.value ? { all: [] } : { any: [] };
  if (!("op" in term)) return compare(term, "is true", []);
  const parts = (): Condition[] => term.args.map((arg) => conditionOf(arg, owner));
  if (term.op === "_&&_") return { all: parts() };
  if (term.op === "_||_") return { any: parts() };
  if (term.op === "!_") return { not: { all: parts() } };
  return comparisonOf(term.op, term.args) ?? byBounds(term, owner);
}

function compare(term: Term, relation: Relation, values: Scalar[]): Comparison {
  return { subject: keyOf(term), term, sources: sourcesOf(term), relation, values };
}

function comparisonOf(op: string, [left, right]: Term[]): Condition | undefined {
  if (!left || !right) return undefined;
  const listed = op === "@in" ? argsOf(right, "list") : undefined;
  if (listed?.every((item) => "value" in item))
    return compare(
      left,
      "in",
      listed.map(({ value }) => value),
    );
  const [subject, literal] = "value" in right ? [left, right] : [right, left];
  if (!("value" in literal) || splitBounds(subject).bounds.length > 0) return undefined;
  if (op === "_==_") return compare(subject, "in", [literal.value]);
  if (op === "_!=_") return { not: compare(subject, "in", [literal.value]) };
  const relation = op.slice(1, -1);
  const other = mirrored[relation];
  if (!other || typeof literal.value !== "number") return undefined;
  return compare(subject, subject === left ? (relation as Relation) : other, [literal.value]);
}

/** All that is known of any other expression is which way it goes when one of its bounds moves. */
function byBounds(term: Term, owner: string): Condition {
  const { shape, bounds } = splitBounds(term);
  if (bounds.length === 0) return compare(term, "is true", []);
  // With several bounds, this is exact for two versions of one expression, and would claim too much of a third.
  const name = bounds.length === 1 ? shape : `${owner} ${shape}`;
  const sources = sourcesOf(term);
  return {
    all: bounds.map(({ value, sign }, index) => ({
      subject: `${name} ${index}`,
      sources,
      relation: sign > 0 ? "<" : ">",
      values: [value],
    })),
  };
}

export function comparisonsIn(condition: Condition): Comparison[] {
  if ("subject" in condition) return [condition];
  if ("not" in condition) return comparisonsIn(condition.not);
  return ("all" in condition ? condition.all : condition.any).flatMap(comparisonsIn);
}
