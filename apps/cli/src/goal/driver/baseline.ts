import type { GoalDetail } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { checksOf } from "../local/checks";
import { recordBaselineRun } from "./experiments";
import { hasWork, noteSettled } from "./folder";
import { runChecks } from "./proof";
import { Overtaken, type Run } from "./run";

export function passedFromTheStart({ baselines }: Pick<GoalDetail, "baselines">): boolean {
  return baselines.length > 0 && baselines.every(({ passed }) => passed);
}

/** Runs the checks before the agent's first turn. Gives the goal as that leaves it. */
export async function takeBaseline(run: Run, goal: GoalDetail): Promise<GoalDetail> {
  if (hasWork(goal)) return goal;
  const known = goal.baselines.filter(({ source }) => source === "executed").map(({ criterion_id }) => criterion_id);
  const all = checksOf(goal.criteria, run).filter(({ check, isOwn }) => isOwn && !("task_count" in check));
  const checks = all.filter(({ criterion_id }) => !known.includes(criterion_id));
  const isFirst = known.length === 0 && !run.memo.start?.settled;
  if (checks.length === 0 && !isFirst) return stopIfPassing(run, goal);
  if (checks.length > 0) warn(`${goal.slug}: the checks before the work`);
  const findings = await runChecks(run, goal, checks);
  if (goal.preference === "discover") await recordBaselineRun(run, goal, findings);
  if (isFirst) await noteSettled(run);
  for (const { verification } of findings) {
    await run.link.move(goal, "record_executed", { kind: "baseline", ...verification });
  }
  const now = await run.link.read(goal.goal_id);
  if (passedFromTheStart(now) && goal.preference !== "discover") {
    warn("The checks pass before any work, so they cannot show that it was done.");
  }
  return stopIfPassing(run, now);
}

async function stopIfPassing({ mustFail, link }: Run, goal: GoalDetail): Promise<GoalDetail> {
  if (!mustFail || !passedFromTheStart(goal)) return goal;
  const note = "The checks passed from the start, and --must-fail was given. Nothing changed.";
  warn(note);
  await link.call("act", { action: "goal_drop", item_id: goal.goal_id, session: link.session, note });
  throw new Overtaken();
}
