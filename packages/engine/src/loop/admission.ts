import type { LoopState } from "./state";

export type Obstacle = "not_approved" | "halted" | "backoff" | "at_capacity";

export interface Occasion {
  now: number;
  /** A manual start or a retry, which ignores backoff. */
  byHand: boolean;
  isHalted: boolean;
  openCases: number;
  maxOpenCases: number;
}

/** The one rule for every way in: why a case cannot start now, or null if it can. */
export function obstacleTo(loop: Pick<LoopState, "status" | "backoffUntil">, occasion: Occasion): Obstacle | null {
  if (loop.status !== "approved") return "not_approved";
  if (occasion.isHalted) return "halted";
  if (!occasion.byHand && occasion.now < (loop.backoffUntil ?? 0)) return "backoff";
  return occasion.openCases < occasion.maxOpenCases ? null : "at_capacity";
}
