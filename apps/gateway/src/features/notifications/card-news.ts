import { durationMs, type NotificationTopic, whyOutsideConnections } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Prisma } from "../../platform/db/generated/client";
import type { CardRow } from "../../runtime/store/card";
import { type Card, cardOf } from "../../runtime/store/card";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { cardItem, type News } from "./notice";

const SHORTEST_REMINDED_MS = durationMs("5m");
const LONGEST_WARNING_MS = durationMs("24h");

/**
 * With only as much of each card as a message needs: its details, args and answers can be megabytes. A card whose
 * deadline has passed is as good as closed, whether or not a sweep has reached it.
 */
export async function openCards(db: Db, ids: string[], now: number): Promise<Card[]> {
  if (ids.length === 0) return [];
  const rows = await db.$queryRaw<CardRow[]>`
    SELECT id, mind_id, kind, loop_id, case_id, goal_id, owner_id, audience, status, created_at, expires_at, closed_at,
      json_build_object('subject', subject, 'question', left(question, 10000), 'rollout', rollout) AS content,
      (SELECT coalesce(json_agg(given), '[]') FROM json_to_recordset(answers) AS given(by text, voided boolean)) AS answers
    FROM cards, json_to_record(content) AS shown(subject text, question text, rollout text)
    WHERE id = ANY(${ids}::uuid[]) AND status = 'open' AND coalesce(expires_at > ${new Date(now)}, true) ORDER BY id`;
  return rows.map(cardOf);
}

export async function newsOfOpened(db: Db, cards: Card[]): Promise<News[]> {
  const loopIds = cards.flatMap(({ kind, loop_id }) => (kind === "escalation" && loop_id) || []);
  const loops = await db.$queryRaw<{ id: string; lineage_id: string; channel: string; mandate: Prisma.JsonValue }[]>`
    SELECT loops.id, lineage_id, spec #>> '{escalation,channel}' AS channel, mandate
    FROM loops JOIN lineages ON lineages.id = lineage_id WHERE loops.id = ANY(${loopIds}::uuid[])`;
  const channels = new Map<string, string>();
  for (const { id, channel, ...lineage } of loops) {
    const mandate = storedMandateOf(lineage)?.terms;
    if (!mandate || !whyOutsideConnections(mandate, channel)) channels.set(id, channel);
  }
  const lineageIds = new Map(loops.map(({ id, lineage_id }) => [id, lineage_id]));
  return cards.map((card) => {
    if (card.kind !== "escalation") return newsOfCard(card, "card");
    const news = newsOfCard(card, "escalation");
    const channel = channels.get(card.loop_id ?? "");
    const lineageId = lineageIds.get(card.loop_id ?? "");
    return { ...news, lineageId, alsoOver: news.shadow || channel === "queue" ? undefined : channel };
  });
}

export function newsOfCard(card: Card, topic: NotificationTopic): News {
  const { title, shadow } = cardItem(card, topic);
  return {
    mindId: card.mind_id,
    topic,
    notice: { card_id: card.id },
    title,
    ownerId: card.owner_id,
    audience: card.audience,
    except: card.answers.filter((answer) => !answer.voided).map((answer) => answer.by),
    shadow,
  };
}

/** A reminder comes when a quarter of the card's time is left, and at most a day before its end. */
export async function planReminders(db: Db, cards: Card[]): Promise<void> {
  const data = cards.flatMap(({ id, created_at, expires_at }) => {
    if (expires_at === null) return [];
    const lifeMs = Date.parse(expires_at) - Date.parse(created_at);
    const due_at = new Date(Date.parse(expires_at) - Math.min(lifeMs / 4, LONGEST_WARNING_MS));
    return lifeMs < SHORTEST_REMINDED_MS ? [] : { card_id: id, due_at };
  });
  if (data.length > 0) await db.reminder.createMany({ data, skipDuplicates: true });
}
