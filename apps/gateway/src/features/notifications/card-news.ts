import { durationMs, type NotificationTopic, type Spec, whyOutsideConnections } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import { type Card, cardOf } from "../../runtime/store/card";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { cardItem, type News } from "./notice";

const SHORTEST_REMINDED_MS = durationMs("5m");
const LONGEST_WARNING_MS = durationMs("24h");

/** A card whose deadline has passed is as good as closed, whether or not a sweep has reached it. */
export async function openCards(db: Db, ids: string[], now: number): Promise<Card[]> {
  if (ids.length === 0) return [];
  const rows = await db.card.findMany({ where: { id: { in: ids } }, orderBy: { id: "asc" } });
  return rows
    .filter(({ status, expires_at }) => status === "open" && !(expires_at && expires_at.getTime() <= now))
    .map(cardOf);
}

export async function newsOfOpened(db: Db, cards: Card[]): Promise<News[]> {
  const loopIds = cards.flatMap(({ kind, loop_id }) => (kind === "escalation" && loop_id) || []);
  const loops = await db.loop.findMany({
    where: { id: { in: loopIds } },
    select: { id: true, spec: true, lineage_id: true, lineage: { select: { mandate: true } } },
  });
  const channels = new Map<string, string>();
  for (const { id, spec, lineage } of loops) {
    const { channel } = (spec as unknown as Spec).escalation;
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
