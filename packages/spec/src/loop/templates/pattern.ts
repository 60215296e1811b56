import { RE2JS } from "@bufbuild/re2";
import { specLimits } from "../limits";
import { memoize } from "../memoize";
import { quote, shorten } from "../words";
import { ExpressionError } from "./error";

// RE2 never backtracks, but its worst case is still the text's length times the compiled pattern's.
const MAX_WORK = 100_000_000;
const MAX_INSTRUCTIONS = 20_000;

const compilePattern = /* @__PURE__ */ memoize(500, (pattern) => {
  try {
    if (pattern.length > specLimits.expressionCharacters) throw new Error("it is too long");
    const compiled = RE2JS.compile(pattern);
    const instructions = compiled.re2().prog.numInst();
    if (instructions > MAX_INSTRUCTIONS) throw new Error("its repeat counts are too large");
    return { compiled, instructions };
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
    return (error as ExpressionError).message;
  }
}

/** The share of the allowed work that this match may take, where 1 is all of it. */
export function matchEffort(text: string, pattern: string): number {
  return ((text.length + 100) * compilePattern(pattern).instructions) / MAX_WORK;
}

/** Whether an RE2 pattern matches anywhere in the text. */
export function matchesPattern(text: string, pattern: string): boolean {
  if (matchEffort(text, pattern) > 1) {
    throw new ExpressionError(`${quote(pattern)} costs too much on ${text.length} characters. Use a simpler pattern.`);
  }
  return compilePattern(pattern).compiled.test(text);
}
