import { describeDuration, isRunnerSession } from "@loopgate/spec";
import type { Draft } from "../draft";
import { PATIENCE_MS, reminderAt, statusOf } from "../standing/status";
import type { Gate } from "../state";
import { gateCardOf } from "../views/gate-card";

/** It is shown and answered as a gate, but holds nothing up: whoever comes late may simply begin. */
export function reminderOf({ goal, at }: Draft, card_id: string): Gate {
  const waited = `has waited ${describeDuration(PATIENCE_MS)}`;
  const question = goal.runner
    ? `The goal ${waited} for the runner ${goal.runner}, which is busy or not running. To start it: loopgate goal serve --name ${goal.runner} -- <agent>`
    : `A loop's goal ${waited}, and no agent has claimed it. To drive it: loopgate goal resume ${goal.slug} -- <agent>`;
  return { card_id, gate: "blocker", question, since: at, interrupted: goal.phase };
}

export function remindIfDue(draft: Draft): void {
  const { goal, now, cardId } = draft;
  const due = reminderAt(goal);
  if (!goal.awaited || due === null || due > now || statusOf(goal) !== "working") return;
  Object.assign(goal.awaited, { card_id: cardId, told: true });
  draft.commands.push({ type: "open_card", card: gateCardOf(goal, reminderOf(draft, cardId), now) });
}

/** Someone has come for the goal. Only its runner is watched from here on, since only that says that it is alive. */
export function noteTaken(draft: Draft): void {
  const { goal, now } = draft;
  if (goal.awaited?.card_id) draft.commands.push({ type: "withdraw_card", card_id: goal.awaited.card_id });
  if (goal.runner && isRunnerSession(goal.owner?.session, goal.runner)) {
    goal.awaited = { since: now, card_id: null, told: false };
  } else delete goal.awaited;
}

/** The runner says that it still has the goal in hand, which one long turn would not show. */
export function attend(draft: Draft): void {
  const { goal, now } = draft;
  if (!goal.owner || !goal.awaited || now - goal.awaited.since < PATIENCE_MS / 3) return;
  noteTaken(draft);
  draft.commands.push({ type: "save" });
}
