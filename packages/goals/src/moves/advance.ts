import { type GoalGate, listOf, type Phase, Refusal, shorten } from "@loopgate/spec";
import type { Draft } from "../draft";
import { isUsedUp } from "../standing/budgets";
import { exitsOf, mayGo, unmetFor } from "../standing/guards";
import { isStalled } from "../standing/stall";
import { stepsThatAre } from "../standing/steps";
import type { GoalState } from "../state";
import { openBudgetGate, openGate, questionOf } from "./gates";
import { enter, requirePhase } from "./phases";

const UNMET_SPELLED_OUT = 5;

export function advance(draft: Draft, to: Phase): void {
  const { goal } = draft;
  requireGuard(goal, to);
  if (to === "EXECUTE" && (goal.contract.plan_approval || goal.plan?.high_stakes)) {
    openGate(draft, { gate: "plan", question: "May this plan be carried out?" });
  } else if (to === "INTEGRATE" && goal.changes?.needs_review) {
    const files = shorten(goal.changes.protected.join(", "), 1000);
    openGate(draft, { gate: "review", question: `The work changed protected files: ${files}. Do you accept it?` });
  } else if (to === "INTEGRATE" && goal.contract.human_review) {
    openGate(draft, { gate: "review", question: "Every criterion is met. Do you accept the work?" });
  } else if (to === "PLAN" || to === "REPAIR") {
    goRound(draft, to);
  } else {
    if (goal.phase === "EXECUTE" && stepsThatAre(goal, "succeeded", "failed").length > 0) goal.attempts += 1;
    enter(draft, to);
  }
}

/** Enters one of the two phases that a budget counts, or stops at that budget's gate. */
export function goRound(draft: Draft, to: "PLAN" | "REPAIR"): void {
  const { goal } = draft;
  const budget = to === "PLAN" ? "max_loop_iters" : "max_repair_rounds";
  if (isStalled(goal) && goal.stall.replanned) openBudgetGate(draft, "no_progress");
  else if (isUsedUp(goal, budget, draft.now)) openBudgetGate(draft, budget);
  else enter(draft, to);
}

/** An approved plan or review gate leads onward, so it can be raised only where the way onward is open. */
export function raiseGate(draft: Draft, request: GoalGate): void {
  const question = questionOf(request);
  if (request.gate === "plan") {
    requirePhase(draft.goal, "A plan gate", "PLAN");
    requireGuard(draft.goal, "EXECUTE");
  } else if (request.gate === "review") {
    requirePhase(draft.goal, "A review gate", "REVIEW_GATE");
    requireGuard(draft.goal, "INTEGRATE");
  }
  openGate(draft, { gate: request.gate, question });
}

function requireGuard(goal: GoalState, to: Phase): void {
  const unmet = unmetFor(goal, to);
  if (unmet.length === 0) return;
  const more = unmet.length > UNMET_SPELLED_OUT ? ` (${unmet.length - UNMET_SPELLED_OUT} more: see unmet.)` : "";
  const [leads_to, may_go] = [exitsOf(goal), mayGo(goal)];
  const ways =
    may_go.length > 0
      ? ` It may go to ${listOf(may_go, "or")}.`
      : leads_to.length > 0
        ? ` ${goal.phase} leads to ${listOf(leads_to, "or")}.`
        : "";
  const why = unmet.slice(0, UNMET_SPELLED_OUT).join(" ") + more;
  throw new Refusal("guard_failed", `The goal cannot go from ${goal.phase} to ${to}. ${why}${ways}`, {
    unmet,
    may_go,
    leads_to,
  });
}
