import type { Evidence } from "@loopgate/spec";
import type { GoalState, Stall } from "../state";
import { digest } from "../text";

// What differs between two runs of the same failure. Other numbers stay: "3 failed" after "4 failed" is progress.
const NOISE = [
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:._]*Z?/g,
  /\b\d\d:\d\d:\d\d(\.\d+)?/g,
  /\b(duration\w*|elapsed|time|pid|seed)[\s:=]{1,5}[\d.]+/gi,
  /(?<![\d.])[\d.]+ ?(ns|µs|us|ms|s|secs?|seconds?)\b/g,
  /\b0x[0-9a-f]{6,}/gi,
  /\(node:\d+\)/g,
];

function fingerprintOf({ passed, exit_code, excerpt }: Evidence): string {
  if (passed) return "passed";
  const steady = NOISE.reduce((text, noise) => text.replace(noise, ""), excerpt);
  return digest(`${exit_code} ${steady.replace(/\s+/g, " ").trim()}`);
}

export function freshStall(): Stall {
  return { before: 0, round: { criterion_ids: [], failed: false, news: false }, outcomes: [], replanned: false };
}

/** Verifications in a row with the same failure and no new evidence. */
export function streakOf({ before, round }: Stall): number {
  return (round.news ? 0 : before) + (round.failed ? 1 : 0);
}

export function isStalled(goal: GoalState): boolean {
  return streakOf(goal.stall) >= (goal.limits.no_progress ?? Number.POSITIVE_INFINITY);
}

export function beginRound(stall: Stall, before: number = streakOf(stall)): void {
  stall.before = before;
  stall.round = freshStall().round;
}

/** Whoever takes up interrupted work runs the checks again. Nothing was tried meanwhile, so it is the same round. */
export function resumeRound(stall: Stall): void {
  stall.round.criterion_ids = [];
}

export function observe(stall: Stall, criterion_id: string, evidence: Evidence): void {
  if (stall.round.criterion_ids.includes(criterion_id)) beginRound(stall);
  const fingerprint = fingerprintOf(evidence);
  const previous = stall.outcomes.find((outcome) => outcome.criterion_id === criterion_id);
  stall.round.criterion_ids.push(criterion_id);
  stall.round.failed ||= !evidence.passed;
  stall.round.news ||= previous?.fingerprint !== fingerprint;
  if (previous) previous.fingerprint = fingerprint;
  else stall.outcomes.push({ criterion_id, fingerprint });
}
