import type { BudgetName, GoalGate, Phase } from "@loopgate/spec";
import type { Draft } from "../draft";
import { budgetWords, describeAmount, overrunOf, usedOf } from "../standing/budgets";
import type { Gate } from "../state";
import { gateCardOf } from "../views/gate-card";
import { setPhase } from "./phases";

const gatePhases: Partial<Record<Gate["gate"], Phase>> = { plan: "HITL_PLAN_GATE", review: "HITL_REVIEW" };

export function openGate(draft: Draft, cause: Omit<Gate, "card_id" | "since" | "interrupted">): void {
  const { goal } = draft;
  const interrupted = goal.gate?.interrupted ?? goal.phase;
  // What a card shows never changes, so one that has more to say replaces it.
  if (goal.gate) draft.commands.push({ type: "withdraw_card", card_id: goal.gate.card_id });
  else setPhase(draft, gatePhases[cause.gate] ?? "BLOCKED");
  goal.gate = { ...cause, card_id: draft.cardId, since: draft.at, interrupted };
  draft.commands.push({ type: "open_card", card: gateCardOf(goal, goal.gate, draft.now) });
}

export function openBudgetGate(draft: Draft, budget: BudgetName): void {
  const used = describeAmount(budget, usedOf(draft.goal, draft.now)[budget]);
  const limit = describeAmount(budget, draft.goal.limits[budget] ?? 0);
  const question =
    budget === "no_progress"
      ? "The same failure keeps coming, also under a new plan. May the work go on?"
      : `The budget of ${budgetWords[budget]} is used up (${used} of ${limit}). May the work go on?`;
  openGate(draft, { gate: "budget", question, budget });
}

/** Stops the goal if it has passed a budget. One that is held already is looked at when it is let go. */
export function holdIfOverrun(draft: Draft): void {
  const { goal } = draft;
  const budget = goal.ended_at || goal.gate || goal.paused ? undefined : overrunOf(goal, draft.now);
  if (budget) openBudgetGate(draft, budget);
}

export function questionOf({ gate, question, reason }: GoalGate): string {
  return [question, reason].filter(Boolean).join("\n\n") || `The agent has stopped at a ${gate} gate. May it go on?`;
}
