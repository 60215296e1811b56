import { isRefusal, type Problem, type RefusalCode } from "@loopgate/sdk";

export function codeOf(error: unknown): RefusalCode | undefined {
  return isRefusal(error) ? error.code : undefined;
}

export function problemsIn(error: unknown): Problem[] {
  return isRefusal(error) ? error.errors : [];
}
