import type { CardView, Decision, JsonObject } from "@loopgate/spec";

export const decisionWords: Record<Decision, { button: string; done: string }> = {
  approve: { button: "Approve", done: "Approved" },
  reject: { button: "Reject", done: "Rejected" },
  done: { button: "It took effect", done: "Marked as done" },
  retry: { button: "Send it again", done: "Sent again" },
  resolve: { button: "Resolve", done: "Resolved" },
  amend: { button: "Amend", done: "Amended" },
  cancel: { button: "Cancel the goal", done: "Goal cancelled" },
};

const repeatButtons: Partial<Record<Decision, string>> = {
  approve: "Send this one too",
  done: "It is the same: skip it",
};

/** Where a retry's call may repeat an earlier one, "Approve" would not say enough. */
export function buttonOf({ kind, options }: CardView, decision: Decision): string {
  return (kind === "action" && options.includes("done") && repeatButtons[decision]) || decisionWords[decision].button;
}

export function standingApprovals({ answers }: CardView): CardView["answers"] {
  return answers.filter(({ decision, voided }) => decision === "approve" && !voided);
}

/** What a question's fields hold now: an earlier approver's values, else the defaults. */
export function standingValues(card: CardView): JsonObject {
  const defaults = card.fields.flatMap((field) => (field.default === undefined ? [] : [[field.name, field.default]]));
  return standingApprovals(card).at(-1)?.values ?? Object.fromEntries(defaults);
}

export function audienceOf({ audience }: CardView): string {
  const names = audience.map((name) => (name === "owner" ? "the owner" : name.replace(/^team:(.*)/s, "the $1 team")));
  return names.join(", ");
}

export function hasApproved(card: CardView, email: string): boolean {
  return standingApprovals(card).some(({ by }) => by === email);
}
