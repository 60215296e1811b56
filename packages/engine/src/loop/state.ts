import type { LoopStatus, Rollout } from "@loopgate/spec";

export interface Backoff {
  /** Failed cases in a row. */
  failures: number;
  /** When the last counted one ended. */
  lastFailureAt: number | null;
  backoffUntil: number | null;
}

/** What changes about a loop over its life. Instants are epoch milliseconds. */
export interface LoopState extends Backoff {
  status: LoopStatus;
  rollout: Rollout;
  pausedReason: string | null;
  approvedAt: number | null;
  nextSlotAt: number | null;
  /** Whether each of the last scored cases passed, oldest first. */
  scores: readonly boolean[];
  /** Cases that ended before this do not count toward the pass rate. */
  scoresSince: number | null;
}
