import type { JsonObject } from "../json";
import { countOf } from "../loop/words";
import type { CardAnswer, CardView, Decision } from "./cards";
import type { CaseView, StepView } from "./cases";

/** The approvals that still count. */
export function standingApprovals({ answers }: Pick<CardView, "answers">): CardAnswer[] {
  return answers.filter(({ decision, voided }) => decision === "approve" && !voided);
}

/** What a question's fields hold now: an earlier approver's values, else the defaults. An empty field is null. */
export function standingValues(card: Pick<CardView, "answers" | "fields">): JsonObject {
  const defaults = card.fields.map((field) => [field.name, field.default ?? null]);
  return standingApprovals(card).at(-1)?.values ?? Object.fromEntries(defaults);
}

/** The positions of the rows that are ticked now: as an earlier approver left them, else all. */
export function standingPicks({ answers, pick }: Pick<CardView, "answers" | "pick">): number[] | undefined {
  return pick ? (standingApprovals({ answers }).at(-1)?.picked ?? [...pick.keys()]) : undefined;
}

const decided: Record<Decision, string> = {
  approve: "Approved",
  reject: "Rejected",
  done: "Marked as done",
  retry: "Cleared to be sent again",
  resolve: "Resolved",
  amend: "Amended",
  cancel: "Goal cancelled",
};

export function describeDecision(decision: Decision): string {
  return decided[decision];
}

/** What an answer brought about, from the card as it was afterwards. */
export function describeAnswer(card: CardView, decision: Decision): string {
  if (card.status === "open") {
    const missing = card.approvals - standingApprovals(card).length;
    return `Your approval is counted. It needs ${countOf(missing, "more person", "more people")}.`;
  }
  if (card.rollout !== "shadow" || (decision !== "approve" && decision !== "retry")) return decided[decision];
  return `Your answer is recorded. The loop is in shadow, so ${card.action ? "the call is held, and not sent" : "its changes are held"}.`;
}

/** A change whose case ended before anyone knew whether it was made. */
export function mayHaveArrived({ error, effect }: StepView): boolean {
  return error?.code === "outcome_unknown" && effect !== undefined && effect !== "read_only";
}

/** What to say of such changes, if a case has any. */
export function describeUnknownOutcomes({ steps }: Pick<CaseView, "steps">): string | undefined {
  const actions = new Set(steps.filter(mayHaveArrived).map(({ action }) => action));
  if (actions.size === 0) return undefined;
  return `A call to ${[...actions].join(", ")} had already left, and may have arrived. Look in the other service.`;
}
