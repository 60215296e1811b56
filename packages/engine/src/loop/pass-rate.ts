import type { Spec } from "@loopgate/spec";

const WINDOW = 20;

export function withScore(scores: readonly boolean[], passed: boolean): boolean[] {
  return [...scores, passed].slice(-WINDOW);
}

export function passRate(scores: readonly boolean[]): number | null {
  return scores.length === 0 ? null : scores.filter(Boolean).length / scores.length;
}

/** With nothing scored, nothing is blocked. */
export function isQualityTooLow(scores: readonly boolean[], quality: Spec["quality"]): boolean {
  return (passRate(scores) ?? 1) < quality.min_pass_rate;
}
