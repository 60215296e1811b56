import { type GoalDetail, type GoalView, lenses, type Phase } from "@loopgate/spec";
import { Failure } from "../../failure";
import { warn } from "../../terminal/output";
import { checksOf, describeFinding, type Finding, runCheck } from "../local/checks";
import { ask, reportUsage, verdictOf } from "./agent";
import { recordExperiment } from "./experiments";
import { reportChanges } from "./folder";
import { rereadPrompt, reviewPrompt } from "./prompts";
import { type Run, whileWorking } from "./run";

export async function verify(run: Run, goal: GoalDetail): Promise<void> {
  await reread(run, goal);
  const findings = await runChecks(run, goal);
  const isUndone = goal.preference === "discover" && (await recordExperiment(run, goal, findings));
  await reportChanges(run, goal);
  const now = await report(run, goal, isUndone ? await runChecks(run, goal) : findings);
  // A repair would be an attempt that the count leaves out, so the next attempt takes its place.
  const hasAttemptsLeft = goal.preference === "replay" && goal.attempts < (goal.count ?? 0);
  const mayPlan = now.next_moves.some(({ input }) => input.to === "PLAN");
  if (hasAttemptsLeft && mayPlan) await run.link.move(goal, "advance", { to: "PLAN" });
  else await goOn(run, now);
}

export async function review(run: Run, goal: GoalDetail): Promise<void> {
  if (goal.criteria.some(({ tier, met, status }) => tier < 2 && !met && status !== "failed")) {
    await reread(run, goal);
    return void (await report(run, goal, await runChecks(run, goal)));
  }
  const unheard = lenses.filter((lens) => goal.next_moves.some(({ input }) => input.lens === lens));
  const changes = unheard.length > 0 ? await reportChanges(run, goal) : undefined;
  // All are heard even after one objects, so that one repair can answer them all.
  for (const lens of unheard) {
    warn(`${goal.slug}: review for ${lens}`);
    const answer = await ask(run, goal, { ...goal, prompt: reviewPrompt(goal, lens, changes), lens });
    const verdict = verdictOf(answer);
    if (!verdict) {
      const text = `The ${lens} reviewer gave no line "VERDICT: pass" or "VERDICT: fail", or did not exit with code 0.`;
      warn(text);
      return void (await run.link.move(goal, "record", {
        kind: "blocker",
        text: `${text} ${answer.failure ?? ""}`.trim(),
      }));
    }
    await run.link.move(goal, "record_executed", { kind: "verdict", lens, ...verdict });
    await reportUsage(run, goal);
  }
  // Anything may have touched the files since the checks ran here, and a review gate must show it.
  if (!run.isChecked) await reportChanges(run, goal);
  await goOn(run, await run.link.read(goal.goal_id));
}

/** Tier 0 is the one place where a contract asks for the agent's word. */
async function reread(run: Run, goal: GoalDetail): Promise<void> {
  for (const criterion of goal.criteria.filter(({ tier, check, met }) => tier === 0 && !check && !met)) {
    const judged = verdictOf(await ask(run, goal, { ...goal, prompt: rereadPrompt(goal, criterion) }));
    const found = { passed: judged?.verdict === "pass", excerpt: judged?.reason ?? "The agent gave no verdict." };
    await run.link.move(goal, "record", { kind: "verification", criterion_id: criterion.id, ...found });
  }
}

export async function runChecks(run: Run, goal: GoalDetail, checks = checksOf(goal.criteria, run)): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const check of checks) {
    const finding = await whileWorking(run, goal, (options) => runCheck(check, goal, options));
    const [outcome, ...output] = describeFinding(finding.verification);
    warn(goal.runner ? `${goal.slug}: ${outcome}` : outcome, ...output);
    findings.push(finding);
  }
  return findings;
}

export async function report(run: Run, goal: GoalDetail, findings: Finding[]): Promise<GoalView> {
  let now: GoalView | undefined;
  for (const { verification, isOwn } of findings) {
    now = await run.link.move(goal, isOwn ? "record_executed" : "record", { kind: "verification", ...verification });
  }
  run.isChecked = true;
  return now ?? run.link.read(goal.goal_id);
}

/** Whether to repair, plan again or go on is the gateway's judgement. */
async function goOn({ link }: Run, goal: GoalView): Promise<void> {
  if (goal.status !== "working") return;
  const onward = goal.next_moves.find(({ operation }) => operation === "goal_advance");
  if (!onward) throw new Failure(`The driver cannot take the goal on from ${goal.phase}. ${goal.missing.join(" ")}`);
  await link.move(goal, "advance", { to: onward.input.to as Phase });
}
