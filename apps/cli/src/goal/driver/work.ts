import { type GoalDetail, type GoalRecord, shorten } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { criteriaFor } from "../terms";
import { type Answer, ask, type Task } from "./agent";
import { repairPrompt, stepPrompt } from "./prompts";
import { NEXT_ACTION, type Run } from "./run";

/** No budget counts waits, so an agent that only waits would run for ever. */
const MOST_WAITS_IN_A_ROW = 20;

export async function orient({ link }: Run, goal: GoalDetail): Promise<void> {
  if (!goal.orientation) await link.move(goal, "record", { kind: "orientation", constraints: [], unknowns: [] });
  await link.move(goal, "advance", { to: "PLAN" });
}

/** An agent breaks its own work down, so the plan is one step. A plan that is there already is followed. */
export async function plan({ link, checks, measure }: Run, goal: GoalDetail): Promise<void> {
  const criteria = goal.criteria.length === 0 && !goal.frozen ? criteriaFor(checks, measure) : [];
  const isReplay = goal.preference === "replay";
  const isAmiss = !isReplay && goal.criteria.some(({ status }) => status === "failed");
  const step = {
    id: `attempt-${goal.iteration}`,
    name: isAmiss ? "Reach the objective by another way than the last" : "Work toward the objective",
    done_when: "Every criterion holds",
    // A retry would be an attempt that the count leaves out.
    ...(isReplay && { retry: 0 }),
  };
  if (goal.steps.length === 0 || criteria.length > 0) await link.move(goal, "plan", { steps: [step], criteria });
  await link.move(goal, "advance", { to: "EXECUTE" });
}

export async function execute(run: Run, goal: GoalDetail): Promise<void> {
  const [step] = goal.ready_steps;
  if (!step) return void (await run.link.move(goal, "advance", { to: "VERIFY" }));
  const task = { role: step.role, model: step.model, prompt: stepPrompt(goal, step) };
  const isRetry = goal.steps.some(({ id, results }) => id === step.id && results.length > 0);
  await work(run, goal, task, `${isRetry ? "Retry" : "Do"} step ${step.id}: ${shorten(step.name, 300)}`, (answer) => {
    const failed = answer.failure !== undefined || answer.said.BLOCKED !== undefined;
    const outcome = failed ? { errors: [summaryOf(answer)] } : { next_hint: summaryOf(answer) };
    return { kind: "step", step_id: step.id, status: failed ? "failed" : "succeeded", ...outcome };
  });
}

export async function repair(run: Run, goal: GoalDetail): Promise<void> {
  if (goal.next_moves[0]?.input.to === "VERIFY") return void (await run.link.move(goal, "advance", { to: "VERIFY" }));
  const task = { role: goal.role, model: goal.model, prompt: repairPrompt(goal) };
  await work(run, goal, task, "Mend what failed", (answer) => ({ kind: "fix", summary: summaryOf(answer) }));
}

function summaryOf({ failure, said }: Answer): string {
  if (failure) return `${failure} ${said.last ?? ""}`.trim();
  return said.HYPOTHESIS ?? said.last ?? "The agent finished without a word.";
}

async function work(
  run: Run,
  goal: GoalDetail,
  task: Task,
  title: string,
  reportOf: (answer: Answer) => GoalRecord,
): Promise<void> {
  const { link } = run;
  warn(`${goal.slug}, iteration ${goal.iteration}: ${title}`);
  // Saved first, so that a driver that dies here leaves the next one its place.
  await link.move(goal, "checkpoint", { journal: `Started the agent. ${title}`, next_action: NEXT_ACTION });
  const answer = await ask(run, goal, task);
  const [, seconds, what] = /^([1-9]\d{0,7})s?\b\s*(.*)$/.exec(answer.said.WAIT ?? "") ?? [];
  if (seconds) return sleep(run, goal, Number(seconds), shorten(what || "something outside", 400));
  run.waitsInARow = 0;
  run.claimed = answer.metrics;
  await link.move(goal, "record", reportOf(answer));
  if (answer.said.BLOCKED) await link.move(goal, "record", { kind: "blocker", text: answer.said.BLOCKED });
}

async function sleep(run: Run, goal: GoalDetail, asked: number, what: string): Promise<void> {
  run.waitsInARow += 1;
  if (run.waitsInARow > MOST_WAITS_IN_A_ROW) {
    run.waitsInARow = 0;
    const question = `The agent has waited ${MOST_WAITS_IN_A_ROW} times in a row, now for ${what}. May it go on?`;
    return void (await run.link.move(goal, "gate", { gate: "blocker", question }));
  }
  // The gateway refuses the waits between these two.
  const seconds = asked > 270 ? Math.max(asked, 1200) : asked;
  const wait = { seconds, for: what, reason: "The agent asked for it." };
  await run.link.move(goal, "checkpoint", {
    journal: `Waited ${seconds}s for ${what}`,
    next_action: NEXT_ACTION,
    wait,
  });
}
