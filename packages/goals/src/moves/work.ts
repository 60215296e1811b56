import { invalid, listOf, type RecordOf, Refusal, shorten, suggest } from "@loopgate/spec";
import type { Draft } from "../draft";
import { outcomeOf, readySteps, stepStatus } from "../standing/steps";
import type { GoalState, Step } from "../state";
import { openGate } from "./gates";
import { requirePhase } from "./phases";

export function recordStep(draft: Draft, given: RecordOf<"step">): void {
  const { goal } = draft;
  const step = readyStep(goal, given.step_id);
  if (given.status === "skipped" && !step.cancel_when) {
    const message = `Only a step that was planned with cancel_when can be skipped. Report succeeded or failed.`;
    throw invalid([{ path: "status", message }]);
  }
  step.results.push({
    ...draft.stamp(),
    status: given.status,
    artifacts: given.artifacts ?? [],
    errors: given.errors ?? [],
    next_hint: given.next_hint || null,
    tool_calls: given.tool_calls ?? null,
    verify_commands: given.verify_commands ?? [],
    open_risks: given.open_risks ?? [],
  });
  delete step.reopened;
  goal.work_seq = goal.seq;
  if (step.on_fail === "escalate_hitl" && outcomeOf(goal, step) === "failed") {
    const question = `The step "${shorten(step.name, 200)}" failed and has no retries left. May the work go on?`;
    openGate(draft, { gate: "blocker", question, step_id: step.id });
  }
}

function readyStep(goal: GoalState, id: string): Step {
  requirePhase(goal, "A step result", "EXECUTE");
  const { plan } = goal;
  const step = plan?.steps.find((planned) => planned.id === id);
  if (!plan || !step) {
    const ids = plan?.steps.map((planned) => planned.id) ?? [];
    throw invalid([{ path: "step_id", message: `The plan has no step ${id}. ${suggest(id, ids)}` }]);
  }
  if (readySteps(goal).includes(step)) return step;
  const status = stepStatus(goal, plan, step);
  const why = status === "pending" ? `depends on ${listOf(step.depends_on ?? [])}` : `has ended as ${status}`;
  throw new Refusal("guard_failed", `Step ${id} is not ready: it ${why}.`);
}

export function recordFix(draft: Draft, { summary }: RecordOf<"fix">): void {
  const { goal } = draft;
  requirePhase(goal, "A fix", "REPAIR");
  goal.fixes.push({ ...draft.stamp(), iteration: goal.iteration, summary });
  goal.work_seq = goal.seq;
}
