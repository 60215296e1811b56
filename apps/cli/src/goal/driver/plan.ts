import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, PlanStep } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { criteriaFor } from "../terms";
import { ask } from "./agent";
import { takeBaseline } from "./baseline";
import { planPrompt } from "./prompts";
import type { Run } from "./run";

const TRIES = 2;

/** A plan that is there already is followed. */
export async function plan(run: Run, found: GoalDetail): Promise<void> {
  const criteria = found.criteria.length === 0 && !found.frozen ? criteriaFor(run) : [];
  const hasNoPlan = found.steps.length === 0 || criteria.length > 0;
  // Criteria come only with a plan, and the baseline needs them before the agent is asked for a better one.
  if (hasNoPlan) await give(run, found, [oneStep(found)], criteria);
  const isDriversOwn = hasNoPlan || (found.steps.length === 1 && found.steps[0]?.id === oneStep(found).id);
  const goal = await takeBaseline(run, await run.link.read(found.goal_id));
  if (isDriversOwn && (run.plan || goal.plan_approval)) await askForPlan(run, goal);
  await run.link.move(goal, "advance", { to: "EXECUTE" });
}

/** An agent that is not asked for a plan breaks its work down by itself. */
function oneStep({ preference, criteria, iteration }: GoalDetail): PlanStep {
  const isAmiss = preference !== "replay" && criteria.some(({ status }) => status === "failed");
  return {
    id: `attempt-${iteration}`,
    name: isAmiss ? "Reach the objective by another way than the last" : "Work toward the objective",
    done_when: "Every criterion holds",
  };
}

async function give(
  { link }: Run,
  goal: GoalDetail,
  steps: PlanStep[],
  criteria?: ReturnType<typeof criteriaFor>,
): Promise<void> {
  // In a replay, a retry would be an attempt that the count leaves out.
  const retries = goal.preference === "replay" && { retry: 0 };
  await link.move(goal, "plan", { steps: steps.map((step) => ({ ...step, ...retries })), criteria });
}

async function askForPlan(run: Run, goal: GoalDetail): Promise<void> {
  let objection: string | undefined;
  for (let tries = 0; tries < TRIES; tries += 1) {
    warn(`${goal.slug}, iteration ${goal.iteration}: Plan`);
    const { steps, failure } = await ask(run, goal, { ...goal, prompt: planPrompt(goal, objection) });
    if (failure || steps.size === 0) break;
    try {
      return await give(run, goal, [...steps.values()]);
    } catch (error) {
      if (!isRefusal(error, "invalid")) throw error;
      objection = error.errors.map(({ path, message }) => `${path}: ${message}`).join("\n");
      warn(`The agent's plan was refused. ${objection}`);
    }
  }
  warn("The agent gave no plan that can be used, so the plan is one step.");
}
