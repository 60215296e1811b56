import type { GoalDecide } from "@loopgate/spec";
import type { Draft } from "../draft";
import { bestRun } from "../standing/metrics";
import { missingOf } from "../standing/missing";
import type { GoalState } from "../state";
import { goRound } from "./advance";
import { openGate } from "./gates";
import { end, requirePhase } from "./phases";

export function decide(draft: Draft, given: GoalDecide): void {
  const { goal } = draft;
  requirePhase(goal, "A decision", "INTEGRATE");
  const { decision: asked, reason, residual_risks = [] } = given;
  const claims = { residual_risks, best_run: citedBest(goal, given) };
  const missing = missingOf(goal, draft.now, asked === "done" ? claims : undefined);
  const decision = asked === "done" && missing.length > 0 ? "expand" : asked;
  goal.decisions.push({ ...draft.stamp(), asked, decision, reason, ...claims, missing });
  draft.tell("decided", { asked, decision });
  if (decision === "done") end(draft, "DONE");
  else if (decision === "expand") goRound(draft, "PLAN");
  else openGate(draft, { gate: "blocker", question: reason });
}

/** The best run's id, if the decision names it in `best_run` or, failing that field, in its reason. */
function citedBest(goal: GoalState, { best_run, reason }: GoalDecide): string | null {
  const best = bestRun(goal)?.run_id;
  const cited: string[] = best_run ? [best_run] : (reason.match(/\brun-\d+\b/g) ?? []);
  return best && cited.includes(best) ? best : null;
}
