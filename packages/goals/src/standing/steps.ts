import type { GoalStepView } from "@loopgate/spec";
import type { GoalState, Plan, Step } from "../state";

type StepStatus = GoalStepView["status"];

/** How a step has ended by its own results, if it has. */
export function outcomeOf(goal: GoalState, step: Step): StepStatus | undefined {
  const last = step.results.at(-1)?.status;
  if (last !== "failed") return last;
  const retries = Math.min(step.retry ?? Number.POSITIVE_INFINITY, goal.limits.max_step_retries ?? 0);
  return step.results.length > retries ? "failed" : undefined;
}

export function stepStatus(goal: GoalState, plan: Plan, step: Step): StepStatus {
  const own = outcomeOf(goal, step);
  if (own) return own;
  const aborted = plan.steps.some((other) => other.on_fail === "abort_batch" && outcomeOf(goal, other) === "failed");
  const needed = plan.steps
    .filter((other) => step.depends_on?.includes(other.id))
    .map((other) => stepStatus(goal, plan, other));
  if (aborted || needed.includes("failed") || needed.includes("skipped")) return "skipped";
  return needed.every((status) => status === "succeeded") ? "ready" : "pending";
}

export function stepsThatAre(goal: GoalState, ...statuses: StepStatus[]): Step[] {
  const { plan } = goal;
  return plan?.steps.filter((step) => statuses.includes(stepStatus(goal, plan, step))) ?? [];
}

/** The steps that a result may be reported for, in plan order. */
export function readySteps(goal: GoalState): Step[] {
  const { plan } = goal;
  if (goal.phase !== "EXECUTE" || !plan) return [];
  return plan.steps.filter((step) => step.reopened || stepStatus(goal, plan, step) === "ready");
}

export function allSteps(goal: GoalState): Step[] {
  return [...goal.past_plans, ...(goal.plan ? [goal.plan] : [])].flatMap((plan) => plan.steps);
}

/** What a `task_count` check counts. */
export function tasksDone(goal: GoalState): number {
  if (goal.counter) return goal.counter.completed.length;
  return allSteps(goal).filter((step) => step.results.at(-1)?.status === "succeeded").length;
}
