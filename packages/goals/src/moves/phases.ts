import { listOf, type Phase, Refusal } from "@loopgate/spec";
import type { Draft } from "../draft";
import { proofOf } from "../standing/proof";
import { beginRound, isStalled } from "../standing/stall";
import type { GoalState } from "../state";
import { summaryOf } from "../views/summary";

export function requirePhase(goal: GoalState, what: string, ...phases: Phase[]): void {
  if (phases.includes(goal.phase)) return;
  throw new Refusal("guard_failed", `${what} belongs in ${listOf(phases, "or")}, and the goal is in ${goal.phase}.`);
}

/** Changes the phase and nothing else, as a gate does when it interrupts one and gives it back. */
export function setPhase(draft: Draft, to: Phase): void {
  const { goal } = draft;
  draft.tell("advanced", { from: goal.phase, to });
  goal.phase = to;
  goal.phases.push({ phase: to, iteration: goal.iteration, at: draft.at });
}

/** Begins a phase anew. The caller has seen to its guard and its budget. */
export function enter(draft: Draft, to: Phase): void {
  const { goal } = draft;
  if (to === "PLAN") beginIteration(goal);
  if (to === "EXECUTE") goal.frozen = true;
  if (to === "VERIFY") beginRound(goal.stall);
  if (to === "REPAIR" && goal.plan) goal.plan.repair_rounds += 1;
  if (to === "REVIEW_GATE") goal.review_round += 1;
  goal.phase_seq = goal.seq;
  setPhase(draft, to);
}

function beginIteration(goal: GoalState): void {
  if (goal.plan) goal.past_plans.push(goal.plan);
  goal.plan = null;
  goal.iteration += 1;
  if (!isStalled(goal)) return;
  goal.stall.replanned = true;
  beginRound(goal.stall, 0);
}

export function end(draft: Draft, to: "DONE" | "CANCELLED", note: string | null = null): void {
  const { goal } = draft;
  for (const card_id of [goal.gate?.card_id, goal.awaited?.card_id]) {
    if (card_id) draft.commands.push({ type: "withdraw_card", card_id });
  }
  delete goal.awaited;
  goal.gate = null;
  goal.wait = null;
  goal.paused = null;
  goal.ended_at = draft.at;
  if (to === "CANCELLED") goal.dropped = { by: draft.by, note };
  setPhase(draft, to);
  draft.tell("ended", {
    status: to === "DONE" ? "done" : "cancelled",
    note,
    proof: proofOf(goal).proof,
    ...summaryOf(goal),
  });
}
