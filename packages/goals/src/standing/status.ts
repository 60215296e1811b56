import type { GoalStatus } from "@loopgate/spec";
import type { GoalState } from "../state";

/** Derived, so that lifting one hold never lifts another. */
export function statusOf(goal: GoalState): GoalStatus {
  if (goal.phase === "DONE") return "done";
  if (goal.phase === "CANCELLED") return "cancelled";
  if (goal.gate) return "blocked";
  if (goal.paused) return "paused";
  if (goal.wait) return goal.wait.usage_limit ? "limit_paused" : "waiting";
  return "working";
}

/** Time at a gate, in a pause and asleep does not count. */
export function workedMs(goal: GoalState, now: number): number {
  return goal.worked_ms + (goal.working_since === null ? 0 : Math.max(0, now - goal.working_since));
}

export function elapsedMs(goal: GoalState, now: number): number {
  return Math.max(0, (goal.ended_at ? Date.parse(goal.ended_at) : now) - Date.parse(goal.started_at));
}

export const PATIENCE_MS = 15 * 60_000;

/** When a person is told that nobody has come for the goal. Time in which it was held does not count. */
export function reminderAt({ awaited, working_since }: GoalState): number | null {
  if (!awaited || awaited.told || working_since === null) return null;
  return Math.max(awaited.since, working_since) + PATIENCE_MS;
}

/** When time alone next changes the goal. */
export function dueAt(goal: GoalState): number | null {
  if (goal.ended_at || goal.gate || goal.paused) return null;
  const wall = goal.limits.max_wall_clock;
  const instants = [
    ...[reminderAt(goal)].filter((at) => at !== null),
    ...(goal.wait?.wake_at ? [Date.parse(goal.wait.wake_at)] : []),
    ...(wall === null ? [] : [Date.parse(goal.started_at) + Math.ceil(wall * 1000)]),
  ];
  return instants.length > 0 ? Math.min(...instants) : null;
}
