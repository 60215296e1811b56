import { type CardView, optionsOfCard } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { mayAnswer } from "../../runtime/cards/rules";
import type { Card } from "../../runtime/store/card";

export function cardView(card: Card, principal: Principal): CardView {
  const { content } = card;
  return {
    card_id: card.id,
    kind: card.kind,
    status: card.status,
    options: optionsOfCard({ kind: card.kind, details: content.details }),
    question: content.question,
    details: content.details ?? null,
    fields: content.fields ?? [],
    action: content.action ?? null,
    effect: content.effect ?? null,
    args: content.args ?? null,
    reason: content.reason ?? null,
    rollout: content.rollout ?? null,
    loop_id: card.loop_id,
    case_id: card.case_id,
    goal_id: card.goal_id,
    gate: content.gate ?? null,
    subject: content.subject,
    audience: card.audience,
    approvals: card.approvals,
    can_answer: card.status === "open" && mayAnswer(card, principal),
    answers: card.answers,
    created_at: card.created_at,
    expires_at: card.expires_at,
    closed_at: card.closed_at,
  };
}
