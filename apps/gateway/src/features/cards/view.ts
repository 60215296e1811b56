import { type CardView, optionsOfCard } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { sqlOn } from "../../platform/db/sql";
import { followsItsLoop, mayAnswer, revisionOf, underRollout } from "../../runtime/cards/rules";
import type { Card } from "../../runtime/store/card";
import type { Context } from "./deps";

const IN_SHADOW = {
  name: "loops-in-shadow",
  text: "SELECT coalesce(json_agg(id), '[]')::text AS result FROM loops WHERE id = ANY($1::uuid[]) AND rollout = 'shadow'",
};

/** For cards that were read outside their lineage's lock, and so without their loops. */
export async function cardViews({ pool, principal }: Context, cards: Card[]): Promise<CardView[]> {
  const loopIds = [...new Set(cards.filter(followsItsLoop).map(({ loop_id }) => loop_id))];
  const inShadow = loopIds.length > 0 ? await sqlOn(pool)<(string | null)[]>(IN_SHADOW, [`{${loopIds}}`]) : [];
  return cards.map((card) =>
    cardView(inShadow.includes(card.loop_id) ? underRollout(card, "shadow") : card, principal),
  );
}

export function cardView(card: Card, principal: Principal): CardView {
  const { content } = card;
  return {
    card_id: card.id,
    kind: card.kind,
    status: card.status,
    revision: revisionOf(card),
    options: optionsOfCard({ kind: card.kind, details: content.details }),
    question: content.question,
    details: content.details ?? null,
    fields: content.fields ?? [],
    pick: content.pick ?? null,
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
