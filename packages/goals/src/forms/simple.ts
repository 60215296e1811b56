import { countOf, invalid, type PromiseCheck, type PromiseRequest, Refusal, shorten } from "@loopgate/spec";
import type { Draft, GoalChange, Occasion } from "../draft";
import { requireNoGate, requireOpen, requireUnpaused } from "../moves/control";
import { saveEvidence } from "../moves/evidence";
import { openGate } from "../moves/gates";
import { noteBlocker } from "../moves/ledger";
import { end, enter } from "../moves/phases";
import { describeCheck } from "../standing/criteria";
import { draftGoal, type GoalName } from "../start";
import type { Counter, GoalState } from "../state";
import { sameWords } from "../text";
import { PROMISE_ID, promiseCriterion } from "./promise";

export interface SimpleStart extends Partial<PromiseRequest> {
  total_tasks: number;
  objective?: string | undefined;
}

export function startSimple(start: SimpleStart, name: GoalName, occasion: Occasion): GoalChange {
  const total = start.total_tasks;
  const objective = start.objective ?? `Complete ${countOf(total, "task")}`;
  const draft = draftGoal({ objective, criteria: [promiseCriterion(start, total)] }, name, occasion);
  draft.goal.counter = { total, completed: [], revision: 1 };
  draft.goal.iteration = 1;
  enter(draft, "EXECUTE");
  return draft.finish();
}

function counterOf({ counter }: GoalState): Counter {
  if (counter) return counter;
  throw new Refusal("invalid_transition", "This goal is not a simple loop.");
}

export function blockingIssues({ blockers }: GoalState): string[] {
  return blockers.filter(({ cleared }) => !cleared).map(({ text }) => text);
}

export function completeTask(draft: Draft, number: number | undefined, checked: PromiseCheck | undefined): void {
  const { goal } = draft;
  const { total, completed, revision } = counterOf(goal);
  if (number !== undefined && number > total) {
    throw invalid([{ path: "task_number", message: `The loop has ${countOf(total, "task")}, numbered from 1.` }]);
  }
  if (goal.phase === "DONE" || (number !== undefined && completed.includes(number))) return;
  requireOpen(goal);
  requireNoGate(goal);
  requireUnpaused(goal);
  if (checked && checked.revision !== revision) {
    throw new Refusal("invalid_transition", "The promise has changed since it was checked. Try again.");
  }
  goal.wait = null;
  if (completed.length < total) {
    completed.push(number ?? firstUncounted(completed));
    goal.work_seq = draft.stamp().seq;
    draft.tell("task_completed", { tasks_completed: completed.length, total_tasks: total });
  }
  settleSimple(draft, checked);
  if (goal.ended_at || completed.length < total) return;
  const promised = goal.contract.criteria.map(describeCheck).join();
  addIssue(draft, `Every task is counted, but the promise does not hold: ${promised}.`);
}

function firstUncounted(completed: number[]): number {
  const counted = new Set(completed);
  let number = 1;
  while (counted.has(number)) number += 1;
  return number;
}

export function addIssue(draft: Draft, text: string): void {
  const { goal } = draft;
  counterOf(goal);
  requireOpen(goal);
  if (blockingIssues(goal).some((issue) => sameWords(issue, text))) return;
  noteBlocker(draft, { text });
  draft.tell("recorded", { kind: "blocker" });
  const count = blockingIssues(goal).length;
  const lead = count === 1 ? "An issue blocks the loop" : `${count} issues block the loop. The latest`;
  openGate(draft, { gate: "blocker", question: `${lead}: ${shorten(text, 1000)}` });
}

export function setPromise(draft: Draft, request: PromiseRequest): void {
  const { goal } = draft;
  const counter = counterOf(goal);
  requireOpen(goal);
  const [old, promise] = [goal.contract.criteria[0], promiseCriterion(request, counter.total)];
  if (old?.text === promise.text) return;
  goal.contract.criteria = [promise];
  counter.revision += 1;
  draft.amend(`criteria.${PROMISE_ID}`, old ?? null, promise);
}

/** Ends the loop if its promise holds. The gateway counts tasks itself; a file is checked where it lies. */
export function settleSimple(draft: Draft, checked?: PromiseCheck): void {
  const { goal } = draft;
  const { completed, revision } = counterOf(goal);
  const [promise] = goal.contract.criteria;
  if (!promise?.check || goal.ended_at || goal.gate || goal.paused) return;
  const { check } = promise;
  const holds =
    "task_count" in check ? completed.length >= check.task_count : checked?.revision === revision && checked.holds;
  if (!holds) return;
  if (!("task_count" in check)) draft.source = "executed";
  saveEvidence(draft, { criterion_id: PROMISE_ID, passed: true, excerpt: describeCheck(promise) });
  end(draft, "DONE");
}
