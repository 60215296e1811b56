import type { JsonObject, RunSummary } from "@loopgate/spec";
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

/** As smartloop's own files have it: the last round's verdicts, in place of a count. */
export function smartloopSummaryOf(goal: GoalState): JsonObject {
  const round = goal.verdicts.filter((verdict) => verdict.round === goal.verdicts.at(-1)?.round);
  const last = new Map(round.map(({ lens, verdict, reason }) => [lens, { lens, verdict, reason }]));
  return { ...summaryOf(goal), verdicts: [...last.values()] };
}
