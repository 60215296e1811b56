import type { GoalDetail } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { passedFromTheStart } from "./baseline";
import { reportChanges } from "./folder";
import { report, runChecks } from "./proof";
import type { Run } from "./run";

const IDLE =
  "The checks passed from the start, and nothing changed, so nothing shows that this item was done. " +
  "Approve to count it as done, or amend to have the agent try again with your note.";

export async function integrate(run: Run, goal: GoalDetail): Promise<void> {
  const { link } = run;
  const expand = async (reason: string): Promise<void> =>
    void (await link.move(goal, "decide", { decision: "expand", reason }));
  // A reviewer may have touched the files, and evidence from before this driver may be hearsay.
  const { missing, best_run, next_moves } = run.isChecked ? goal : await report(run, goal, await runChecks(run, goal));
  if (next_moves[0]?.input.decision !== "done") {
    warn(...missing.map((text) => `Not done yet: ${text}`));
    return expand("Something is still missing.");
  }
  const changes = await reportChanges(run, goal, { commit: true });
  if (goal.parent_id && changes?.files === 0 && passedFromTheStart(goal)) {
    const answer = goal.answers.findLast(({ gate }) => gate === "confidence");
    const wasAskedJustNow = answer && goal.history?.phases.at(-2)?.phase === "BLOCKED";
    if (!wasAskedJustNow) return void (await link.move(goal, "gate", { gate: "confidence", question: IDLE }));
    if (answer.decision === "amend") return expand("A person asked for another try.");
  }
  const reason = "The loopgate command ran every check, and nothing is missing.";
  await link.move(goal, "decide", { decision: "done", reason, best_run: best_run?.run_id });
}
