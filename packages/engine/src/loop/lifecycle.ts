import { type LifecycleAct, type LoopStatus, type RefusalCode, type Spec, scheduleOf } from "@loopgate/spec";
import { noBackoff } from "./backoff";
import { isQualityTooLow, passRate } from "./pass-rate";
import type { LoopState } from "./state";

interface Move {
  from: readonly LoopStatus[];
  /** What the loop is afterwards, as in "it cannot be …". */
  result: string;
  holds(loop: Pick<LoopState, "status" | "rollout">): boolean;
}

const running: readonly LoopStatus[] = ["approved", "paused"];
export const liveStatuses: readonly LoopStatus[] = ["proposed", ...running];

const moves: Record<LifecycleAct, Move> = {
  loop_approve: { from: ["proposed"], result: "approved", holds: (loop) => loop.status === "approved" },
  loop_reject: { from: ["proposed"], result: "rejected", holds: (loop) => loop.status === "rejected" },
  loop_pause: { from: ["approved"], result: "paused", holds: (loop) => loop.status === "paused" },
  loop_resume: { from: ["paused"], result: "resumed", holds: (loop) => loop.status === "approved" },
  loop_activate: { from: running, result: "activated", holds: (loop) => isRunning(loop) && loop.rollout === "active" },
  loop_demote: {
    from: running,
    result: "demoted",
    holds: (loop) => liveStatuses.includes(loop.status) && loop.rollout === "shadow",
  },
  loop_retire: { from: liveStatuses, result: "retired", holds: (loop) => loop.status === "retired" },
};

const waysOn: Record<LoopStatus, string> = {
  proposed: "Approve it first.",
  approved: "It can be paused or retired.",
  paused: "It can be resumed or retired.",
  rejected: "That is for good: propose a revision.",
  retired: "That is for good: propose a revision.",
};

/** Approved and not yet retired, whether or not it is paused. */
export function isRunning(loop: Pick<LoopState, "status">): boolean {
  return running.includes(loop.status);
}

export function actResult(act: LifecycleAct): string {
  return moves[act].result;
}

export interface ActObstacle {
  code: RefusalCode | "unchanged";
  reason: string;
}

/** Why an act would do nothing now, or null if it can be done. `openCases` leaves out those that it would cancel. */
export function obstacleToAct(
  act: LifecycleAct,
  loop: Pick<LoopState, "status" | "rollout" | "scores">,
  { quality }: Pick<Spec, "quality">,
  openCases: number,
): ActObstacle | null {
  const { from, result, holds } = moves[act];
  if (holds(loop)) return { code: "unchanged", reason: `It is already ${loop.status} and ${loop.rollout}.` };
  if (!from.includes(loop.status)) {
    const reason = `This loop is ${loop.status}, so it cannot be ${result}. ${waysOn[loop.status]}`;
    return { code: "invalid_transition", reason };
  }
  if (openCases > 0 && (act === "loop_activate" || act === "loop_retire")) {
    const [cases, them] = openCases === 1 ? ["an open case", "it"] : [`${openCases} open cases`, "them"];
    return { code: "open_cases", reason: `This loop has ${cases}. Let ${them} end, or cancel ${them}.` };
  }
  if (act === "loop_activate" && isQualityTooLow(loop.scores, quality)) {
    const [actual, needed] = [passRate(loop.scores) ?? 0, quality.min_pass_rate].map((rate) => Math.round(rate * 100));
    const reason = `${actual}% of its scored cases passed, and ${needed}% must. Let it run in shadow, or revise it.`;
    return { code: "quality_too_low", reason };
  }
  return null;
}

/** What an act with no obstacle changes about the loop itself. */
export function changeBy(
  act: LifecycleAct,
  loop: LoopState,
  { trigger }: Pick<Spec, "trigger">,
  now: number,
): Partial<LoopState> {
  const freshScores = { scores: [], scoresSince: now };
  switch (act) {
    case "loop_approve":
      return { status: "approved", approvedAt: now, nextSlotAt: scheduleOf(trigger, now)?.first() ?? null };
    case "loop_reject":
      return { status: "rejected" };
    case "loop_pause":
      return { status: "paused", nextSlotAt: null };
    case "loop_resume": {
      const nextSlotAt = scheduleOf(trigger, loop.approvedAt ?? now)?.after(now) ?? null;
      return { status: "approved", pausedReason: null, nextSlotAt, ...noBackoff, ...freshScores };
    }
    case "loop_activate":
      return { rollout: "active", ...freshScores };
    case "loop_demote":
      return { rollout: "shadow", ...freshScores };
    case "loop_retire":
      return { status: "retired", pausedReason: null, nextSlotAt: null };
  }
}
