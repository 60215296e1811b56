import { type CardView, type Decision, standingApprovals } from "@loopgate/spec";

export const decisionButtons: Record<Decision, string> = {
  approve: "Approve",
  reject: "Reject",
  done: "It took effect",
  retry: "Send it again",
  resolve: "Resolve",
  amend: "Amend",
  cancel: "Cancel the goal",
};

const repeatButtons: Partial<Record<Decision, string>> = {
  approve: "Send this one too",
  done: "It is the same: skip it",
};

/** Where a retry's call may repeat an earlier one, "Approve" would not say enough. */
export function buttonOf({ kind, options }: CardView, decision: Decision): string {
  return (kind === "action" && options.includes("done") && repeatButtons[decision]) || decisionButtons[decision];
}

export function audienceOf({ audience }: CardView): string {
  const names = audience.map((name) => (name === "owner" ? "the owner" : name.replace(/^team:(.*)/s, "the $1 team")));
  return names.join(", ");
}

export function hasApproved(card: CardView, email: string): boolean {
  return standingApprovals(card).some(({ by }) => by === email);
}
