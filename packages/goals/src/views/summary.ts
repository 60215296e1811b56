import type { RunSummary } from "@loopgate/spec";
import { elapsedMs } from "../standing/status";
import type { GoalState } from "../state";

/** Null until the goal has ended. One that was given up while BLOCKED is blocked, and not abandoned. */
export function summaryOf(goal: GoalState): RunSummary | null {
  if (!goal.ended_at) return null;
  const pass = goal.verdicts.filter(({ verdict }) => verdict === "pass").length;
  const unfinished = goal.phases.at(-2)?.phase === "BLOCKED" ? "blocked" : "abandoned";
  return {
    ts: goal.ended_at,
    slug: goal.slug,
    outcome: goal.phase === "DONE" ? "done" : unfinished,
    iters: goal.iteration,
    wall_s: Math.round(elapsedMs(goal, Date.parse(goal.ended_at)) / 1000),
    verdicts: { pass, fail: goal.verdicts.length - pass },
  };
}
