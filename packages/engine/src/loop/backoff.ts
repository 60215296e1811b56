import { type CaseStatus, durationMs, type Spec, specDefaults } from "@loopgate/spec";
import type { Backoff } from "./state";

const FIRST_BACKOFF_MS = 30_000;

export const noBackoff: Backoff = { failures: 0, lastFailureAt: null, backoffUntil: null };

export interface Ending {
  status: CaseStatus;
  startedAt: number;
  endedAt: number;
}

/** The backoff after a case ends, or null if it stays as it is. */
export function backoffAfter(loop: Backoff, budget: Spec["budget"], ending: Ending): Backoff | null {
  if (ending.status === "completed") return loop.failures > 0 ? noBackoff : null;
  if (ending.status !== "failed") return null;
  // Cases that ran side by side met the same trouble, which counts once.
  if (loop.lastFailureAt !== null && ending.startedAt < loop.lastFailureAt) return null;
  const longest = durationMs(budget.max_backoff ?? specDefaults.maxBackoff);
  const pause = Math.min(FIRST_BACKOFF_MS * 2 ** loop.failures, longest);
  return { failures: loop.failures + 1, lastFailureAt: ending.endedAt, backoffUntil: ending.endedAt + pause };
}
