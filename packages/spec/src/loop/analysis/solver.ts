import { type Comparison, type Condition, comparisonsIn } from "./conditions";
import type { Scalar } from "./terms";

/** Stands for a value that cannot be evaluated, such as a missing field. */
export const MISSING: unique symbol = Symbol("missing");
/** Stands for every text, list and object that no condition names. */
const OTHER: unique symbol = Symbol("other");
export type Sample = Scalar | typeof MISSING | typeof OTHER;

/** For each subject, the samples that it may still be, as bits. A subject that is absent may be any. */
export type Facts = ReadonlyMap<string, bigint>;

export type Outcome = "true" | "false" | "error" | "not true";

/** What a comparison's subject may be, where facts do not apply to it. */
export type Known = (comparison: Comparison) => Sample[] | "anything" | undefined;

/** Past this, alternatives are forgotten. That only makes more outcomes seem possible. */
const MAX_ALTERNATIVES = 64;

/** Undefined for an error. */
function evaluate({ relation, values }: Comparison, sample: Sample): boolean | undefined {
  if (sample === MISSING) return undefined;
  if (relation === "in") return sample !== OTHER && values.includes(sample);
  if (relation === "is true") return typeof sample === "boolean" ? sample : undefined;
  if (typeof sample !== "number") return undefined;
  const bound = values[0] as number;
  return (relation.endsWith("=") && sample === bound) || (relation.startsWith("<") ? sample < bound : sample > bound);
}

/** One value from each range that the comparisons can tell apart. */
function samplesFor(comparisons: Comparison[]): Sample[] {
  const named = new Set(comparisons.flatMap(({ values }) => values));
  const numbers = [...named].filter((value) => typeof value === "number").sort((a, b) => a - b);
  const between = numbers.slice(1).map((number, index) => number / 2 + (numbers[index] ?? 0) / 2);
  // JSON has no NaN, but a calculation can give it.
  const isCalculated = comparisons.some(({ term }) => term && "op" in term && term.op !== "size");
  const extremes = [-Infinity, Infinity, ...(isCalculated ? [NaN] : [])];
  return [...new Set<Sample>([...named, ...between, ...extremes, true, false, null, OTHER, MISSING])];
}

/** Says which outcomes of some conditions can occur together. Where it cannot tell, it says that they can. */
export class Solver {
  /** What each subject's value comes from. */
  readonly sources = new Map<string, string[]>();
  private readonly bits = new Map<Comparison, { all: bigint; true: bigint; false: bigint }>();

  constructor(conditions: Condition[]) {
    const bySubject = new Map<string, Comparison[]>();
    for (const comparison of conditions.flatMap(comparisonsIn)) {
      if (!bySubject.get(comparison.subject)?.push(comparison)) bySubject.set(comparison.subject, [comparison]);
      this.sources.set(comparison.subject, comparison.sources);
    }
    for (const comparisons of bySubject.values()) {
      const samples = samplesFor(comparisons);
      const all = (1n << BigInt(samples.length)) - 1n;
      for (const comparison of comparisons) {
        const bitsOf = (wanted: boolean): bigint => {
          let digits = "0b";
          for (const sample of samples) digits += evaluate(comparison, sample) === wanted ? "1" : "0";
          return BigInt(digits);
        };
        this.bits.set(comparison, { all, true: bitsOf(true), false: bitsOf(false) });
      }
    }
  }

  /** Each way in which the condition can have this outcome, as the facts that then hold. None if it cannot. */
  assume(condition: Condition, outcome: Outcome, facts: Facts, known?: Known): Facts[] {
    const solve = (value: boolean, is: boolean, given: Facts): Facts[] =>
      this.solve(condition, value, is, given, known);
    if (outcome === "error") return solve(true, false, facts).flatMap((each) => solve(false, false, each));
    return solve(outcome !== "false", outcome !== "not true", facts);
  }

  /** With `is` false, the condition is anything but `value`. As in CEL, `false && error` is false in either order. */
  private solve(condition: Condition, value: boolean, is: boolean, facts: Facts, known?: Known): Facts[] {
    if ("subject" in condition) return this.narrow(condition, value, is, facts, known?.(condition));
    if ("not" in condition) return this.solve(condition.not, !value, is, facts, known);
    const [parts, decisive] = "all" in condition ? [condition.all, false] : [condition.any, true];
    const bounded = (ways: Facts[]): Facts[] =>
      ways.length > MAX_ALTERNATIVES || ways.includes(facts) ? [facts] : ways;
    if ((value === decisive) === is) return bounded(parts.flatMap((part) => this.solve(part, value, is, facts, known)));
    return parts.reduce(
      (ways, part) => bounded(ways.flatMap((each) => this.solve(part, value, is, each, known))),
      [facts],
    );
  }

  private narrow(comparison: Comparison, value: boolean, is: boolean, facts: Facts, known: ReturnType<Known>): Facts[] {
    const bits = this.bits.get(comparison);
    if (known === "anything" || !bits) return [facts];
    if (known) return known.some((sample) => (evaluate(comparison, sample) === value) === is) ? [facts] : [];
    const before = facts.get(comparison.subject) ?? bits.all;
    const after = before & (is ? bits[`${value}`] : ~bits[`${value}`]);
    if (after === 0n) return [];
    return [after === before ? facts : new Map(facts).set(comparison.subject, after)];
  }
}

/** Whether `wide` is true whenever `narrow` is. */
export function implies(narrow: Condition, wide: Condition): boolean {
  const solver = new Solver([narrow, wide]);
  return solver.assume(narrow, "true", new Map()).every((facts) => solver.assume(wide, "not true", facts).length === 0);
}
