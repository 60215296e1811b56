import { isRefusal, type Problem, type RefusalCode } from "@loopgate/sdk";

export function codeOf(error: unknown): RefusalCode | undefined {
  return isRefusal(error) ? error.code : undefined;
}

export function problemsIn(error: unknown): Problem[] {
  return isRefusal(error) ? error.errors : [];
}

/** What a refusal says of one field, such as `values.amount`, or of anything inside it. */
export function problemAt(error: unknown, path: string): string | undefined {
  const isInside = (other: string): boolean => other.startsWith(`${path}.`) || other.startsWith(`${path}[`);
  return problemsIn(error).find((problem) => problem.path === path || isInside(problem.path))?.message;
}
