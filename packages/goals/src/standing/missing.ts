import { type Criterion, type DecisionRecord, describeDuration, durationMs, listOf, shorten } from "@loopgate/spec";
import type { GoalState } from "../state";
import { sameWords } from "../text";
import { criterionStatus, failedVerdicts, unheardLenses, unmetCriteria } from "./criteria";
import { bestRun } from "./metrics";
import { workedMs } from "./status";

type Claims = Pick<DecisionRecord, "residual_risks" | "best_run">;

/** The completion gate: all that stands between the goal and done. `claims` are those of a decision that it is. */
export function missingOf(goal: GoalState, now: number, claims?: Claims): string[] {
  if (goal.backlog) {
    const open = goal.backlog.items.filter(({ status }) => status !== "done");
    return open.map((item) => `The item "${shorten(item.objective)}" is ${item.status}.`);
  }
  return [
    ...lackOfCriteria(goal),
    ...unmetCriteria(goal).map((criterion) => whyUnmet(goal, criterion)),
    ...goal.ledger
      .filter(({ status, value }) => status === "open" && value !== "low")
      .map(({ id, text, value }) => `Candidate ${id} (${value}) is open: ${shorten(text)}`),
    ...goal.coverage
      .filter(({ status }) => status === "pending" || status === "in_progress")
      .map(({ id, text, status }) => `Coverage of ${id} is ${status}${text === id ? "." : `: ${shorten(text)}`}`),
    ...(claims?.residual_risks ?? [])
      .filter((named) => !goal.risks.some(({ id, text }) => id === named || sameWords(text, named)))
      .map((named) => `The residual risk "${shorten(named)}" is not recorded.`),
    ...lackOfEffort(goal, now),
    ...(goal.contract.preference === "discover" ? lackOfDiscovery(goal, claims) : []),
  ];
}

/** A replay's count is its criterion. */
export function lackOfCriteria({ contract }: GoalState): string[] {
  return contract.criteria.length > 0 || contract.preference === "replay"
    ? []
    : ["There is no criterion. Add at least one with goal_plan."];
}

export function whyUnmet(goal: GoalState, criterion: Criterion): string {
  const name = `Criterion ${criterion.id} (${shorten(criterion.text)})`;
  const status = criterionStatus(goal, criterion);
  if (status === "failed") {
    const objecting = criterion.tier === 2 ? failedVerdicts(goal).map(({ lens }) => lens) : [];
    return objecting.length > 0 ? `${name} failed the ${listOf(objecting)} review.` : `${name} failed.`;
  }
  if (criterion.tier === 2) return `${name} needs a passing verdict from ${listOf(unheardLenses(goal))}.`;
  return status === "stale"
    ? `${name} must be verified again: its evidence is out of date.`
    : `${name} has no evidence.`;
}

function lackOfEffort(goal: GoalState, now: number): string[] {
  const { at_least, count } = goal.contract;
  const leftS = at_least ? Math.ceil((durationMs(at_least) - workedMs(goal, now)) / 1000) : 0;
  return [
    ...(leftS > 0 ? [`at_least asks for ${at_least} of working time: ${describeDuration(leftS * 1000)} more.`] : []),
    ...(count && goal.attempts < count ? [`count asks for ${count} attempts: ${count - goal.attempts} more.`] : []),
  ];
}

function lackOfDiscovery(goal: GoalState, claims: Claims | undefined): string[] {
  const best = bestRun(goal);
  return [
    ...(best ? [] : ["No metric is logged. Record an experiment whose output has a METRIC line."]),
    ...goal.runs
      .filter(({ status }) => status === "pending")
      .map((run) => `${run.run_id} of experiment ${run.experiment_id} is pending.`),
    ...(best && claims && claims.best_run !== best.run_id
      ? [`The decision must cite the best run, ${best.run_id}.`]
      : []),
  ];
}

/** For a view. A refused `done` keeps its own faults in sight until work goes on. */
export function stillMissing(goal: GoalState, now: number): string[] {
  if (goal.phase === "DONE") return [];
  const last = goal.decisions.at(-1);
  return missingOf(goal, now, last?.asked === "done" && last.seq > goal.work_seq ? last : undefined);
}
