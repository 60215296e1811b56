import { type GateAnswer, invalid, type JsonObject, Refusal } from "@loopgate/spec";
import type { Draft } from "../draft";
import { requeueDropped } from "../forms/backlog";
import { resumeRound } from "../standing/stall";
import type { Gate } from "../state";
import { correctCriteria, type GivenBudgets, grantAllowance, grantIteration, raiseBudgets } from "./amendments";
import { reminderOf } from "./awaiting";
import { end, enter, setPhase } from "./phases";

export interface GateReply {
  card_id: string;
  decision: GateAnswer["decision"];
  note?: string | undefined;
  budgets?: JsonObject | undefined;
  /** `criteria`, `budgets`, or budgets by their own names, as the card's form sends them. */
  values?: JsonObject | undefined;
}

export function answerGate(draft: Draft, reply: GateReply): void {
  const { goal, by, at } = draft;
  const { card_id, decision } = reply;
  const isReminder = goal.awaited?.card_id === card_id;
  const gate = isReminder ? reminderOf(draft, card_id) : goal.gate;
  if (by.kind !== "person") throw new Refusal("person_required", "Only a person lifts a gate.");
  if (gate?.card_id !== card_id) throw new Refusal("card_closed", "The goal no longer waits at this gate.");
  const note = reply.note?.trim() || null;
  goal.answers.push({ at, by, card_id, gate: gate.gate, decision, note });
  if (!isReminder) goal.gate = null;
  else if (goal.awaited) goal.awaited.card_id = null;
  if (decision === "cancel") {
    end(draft, "CANCELLED", note);
    return;
  }
  applyAmendments(draft, gate, reply);
  if (isReminder) draft.commands.push({ type: "save" });
  else if (gate.gate === "plan" || gate.gate === "review") leadOn(draft, gate, decision);
  else giveBack(draft, gate);
}

function applyAmendments(draft: Draft, gate: Gate, { decision, note, budgets, values = {} }: GateReply): void {
  // A form sends the fields that were left empty too.
  const filled = Object.entries(values).filter(([, value]) => value !== null && value !== "");
  const { criteria, budgets: nested, ...named } = Object.fromEntries(filled);
  const given: GivenBudgets[] = [
    { path: ["budgets"], budgets: budgets ?? {} },
    { path: ["values", "budgets"], budgets: nested ?? {} },
    { path: ["values"], budgets: named },
  ];
  if (decision === "amend" && !note?.trim() && filled.length === 0 && Object.keys(budgets ?? {}).length === 0) {
    throw invalid([{ path: "note", message: "Say what is to change, raise a budget, or correct a criterion." }]);
  }
  for (const each of given) raiseBudgets(draft, each, gate.budget);
  if (criteria === undefined) return;
  if (decision !== "amend") throw invalid([{ path: "decision", message: "To correct a criterion, answer amend." }]);
  correctCriteria(draft, criteria);
}

function leadOn(draft: Draft, gate: Gate, decision: GateReply["decision"]): void {
  if (decision === "approve") {
    enter(draft, gate.gate === "plan" ? "EXECUTE" : "INTEGRATE");
  } else {
    grantIteration(draft);
    enter(draft, "PLAN");
  }
}

function giveBack(draft: Draft, gate: Gate): void {
  const { goal } = draft;
  if (gate.budget) grantAllowance(draft, gate.budget);
  if (gate.gate === "blocker") for (const blocker of goal.blockers) blocker.cleared = true;
  const failed = goal.plan?.steps.find(({ id }) => id === gate.step_id);
  if (failed) failed.reopened = true;
  requeueDropped(goal);
  resumeRound(goal.stall);
  setPhase(draft, gate.interrupted);
}
