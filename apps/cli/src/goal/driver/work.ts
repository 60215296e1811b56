import { type GoalDetail, type GoalRecord, type GoalView, shorten } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { type Answer, ask, type Task } from "./agent";
import { takeBaseline } from "./baseline";
import { repairPrompt, stepPrompt } from "./prompts";
import { NEXT_ACTION, type Run } from "./run";

/** No budget counts waits, so an agent that only waits would run for ever. */
const MOST_WAITS_IN_A_ROW = 20;

interface Job extends Task {
  title: string;
  reportOf(answer: Answer): GoalRecord;
}

export async function orient({ link }: Run, goal: GoalDetail): Promise<void> {
  if (!goal.orientation) await link.move(goal, "record", { kind: "orientation", constraints: [], unknowns: [] });
  await link.move(goal, "advance", { to: "PLAN" });
}

export async function execute(run: Run, found: GoalDetail): Promise<void> {
  if (found.ready_steps.length === 0) return void (await run.link.move(found, "advance", { to: "VERIFY" }));
  const goal = await takeBaseline(run, found);
  const steps = found.ready_steps.slice(0, run.stepsAtOnce);
  const jobs = steps.map(
    (step): Job => ({
      role: step.role,
      model: step.model,
      step: step.id,
      prompt: stepPrompt(goal, step, steps.length > 1),
      title: `${step.attempt > 1 ? "Retry" : "Do"} step ${step.id}: ${shorten(step.name, 150)}`,
      reportOf(answer) {
        const failed = answer.failure !== undefined || answer.said.BLOCKED !== undefined;
        const outcome = failed ? { errors: [summaryOf(answer)] } : { next_hint: summaryOf(answer) };
        return { kind: "step", step_id: step.id, status: failed ? "failed" : "succeeded", ...outcome };
      },
    }),
  );
  await work(run, goal, jobs);
}

export async function repair(run: Run, goal: GoalDetail): Promise<void> {
  if (goal.next_moves[0]?.input.to === "VERIFY") return void (await run.link.move(goal, "advance", { to: "VERIFY" }));
  const reportOf = (answer: Answer): GoalRecord => ({ kind: "fix", summary: summaryOf(answer) });
  await work(run, goal, [
    { role: goal.role, model: goal.model, prompt: repairPrompt(goal), title: "Mend what failed", reportOf },
  ]);
}

function summaryOf({ failure, said }: Answer): string {
  if (failure) return `${failure} ${said.last ?? ""}`.trim();
  return said.HYPOTHESIS ?? said.last ?? "The agent finished without a word.";
}

/** Results are reported once all have ended, since one that holds the goal would stop the others in mid-turn. */
async function work(run: Run, goal: GoalDetail, jobs: Job[]): Promise<void> {
  const { link } = run;
  const titles = jobs.map(({ title }) => title);
  warn(...titles.map((title) => `${goal.slug}, iteration ${goal.iteration}: ${title}`));
  // Saved first, so that a driver that dies here leaves the next one its place.
  const journal = shorten(`Started the agent. ${titles.join(". ")}`, 1900);
  await link.move(goal, "checkpoint", { journal, next_action: NEXT_ACTION });
  const outcomes = await Promise.allSettled(jobs.map(async (job) => ({ job, answer: await ask(run, goal, job) })));
  let now: GoalView = goal;
  let wait: string[] | undefined;
  for (const { job, answer } of outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []))) {
    const asked = /^([1-9]\d{0,7})s?\b\s*(.*)$/.exec(answer.said.WAIT ?? "");
    wait ??= asked?.slice(1);
    // A step that failed may have taken the others with it.
    if (asked || (job.step && !now.ready_steps.some(({ id }) => id === job.step))) continue;
    run.waitsInARow = 0;
    run.claimed = answer.metrics;
    now = await link.move(goal, "record", job.reportOf(answer));
    if (answer.said.BLOCKED) now = await link.move(goal, "record", { kind: "blocker", text: answer.said.BLOCKED });
  }
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  if (wait) await sleep(run, goal, Number(wait[0]), shorten(wait[1] || "something outside", 400));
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
