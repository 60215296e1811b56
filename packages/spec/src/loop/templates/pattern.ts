import { RE2JS } from "@bufbuild/re2";
import { charge, OverQuota } from "../../quota";
import { specLimits } from "../limits";
import { memoize } from "../memoize";
import { quote, shorten } from "../words";
import { ExpressionError } from "./error";

// RE2 never backtracks, but its worst case is still the text's length times the compiled pattern's.
const MAX_WORK = 100_000_000;
const WORK_PER_UNIT = 10;
const COST_PER_WEIGHT = 5;
const MAX_WEIGHT = 20_000;
const TOKENS = /\\[pPx]\{[^{}]*\}|\\.|\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\{(\d+)(?:,(\d*))?\}|./gs;

/** About how much work compiling takes. It is estimated first, since RE2 writes out every repeat and Unicode class. */
function weightOf(pattern: string): number {
  const outer: number[] = [];
  let group = 0;
  let last = 0;
  for (const [token, least, most] of pattern.matchAll(TOKENS)) {
    if (token === "(") {
      outer.push(group);
      group = 0;
    } else if (token === ")") {
      last = group;
      group += outer.pop() ?? 0;
    } else if (least === undefined) {
      last = 1;
      group += 1;
    } else group += last * Math.min(1_000, Number(most || least));
  }
  const count = (what: RegExp): number => pattern.match(what)?.length ?? 0;
  const foldedRanges = /\(\?\w*i/.test(pattern) ? count(/-(\\x\{\w{5}|[\ud800-\uffff])/g) : 0;
  return outer.reduce((sum, size) => sum + size, group) + 200 * count(/\\p/gi) + 10_000 * foldedRanges;
}

const compilePattern = /* @__PURE__ */ memoize(500, (pattern) => {
  charge(COST_PER_WEIGHT * Math.min(weightOf(pattern.slice(0, specLimits.expressionCharacters)), MAX_WEIGHT));
  try {
    if (pattern.length > specLimits.expressionCharacters) throw new Error("it is too long");
    const weight = weightOf(pattern);
    if (weight > MAX_WEIGHT) throw new Error("it has too many repeats or Unicode classes");
    const compiled = RE2JS.compile(pattern);
    return { compiled, weight, instructions: compiled.re2().prog.numInst() };
  } catch (error) {
    const cause = shorten((error as Error).message.replace("error parsing regexp: ", ""));
    throw new ExpressionError(
      `${quote(pattern)} is not a usable regular expression: ${cause}. Use RE2 syntax, which has no lookaround or backreferences.`,
    );
  }
});

export function patternProblem(pattern: string): string | undefined {
  try {
    compilePattern(pattern);
    return undefined;
  } catch (error) {
    if (error instanceof OverQuota) throw error;
    return (error as ExpressionError).message;
  }
}

/** The share of the allowed work that this match may take, where 1 is all of it. */
export function matchEffort(text: string, pattern: string): number {
  const { instructions, weight } = compilePattern(pattern);
  return (text.length * instructions + 50 * weight) / MAX_WORK;
}

/** Whether an RE2 pattern matches anywhere in the text. */
export function matchesPattern(text: string, pattern: string): boolean {
  const effort = matchEffort(text, pattern);
  if (effort > 1) {
    throw new ExpressionError(`${quote(pattern)} costs too much on ${text.length} characters. Use a simpler pattern.`);
  }
  charge((effort * MAX_WORK) / WORK_PER_UNIT);
  return compilePattern(pattern).compiled.test(text);
}
