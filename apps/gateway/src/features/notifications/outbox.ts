import type { Db } from "../../platform/db/database";
import { newsOfCard, newsOfOpened, openCards, planReminders } from "./card-news";
import { type EventToNotify, newsOfEvents, newsOfKey } from "./event-news";
import type { News } from "./notice";

const TAKEN_AT_ONCE = 1000;

/** Takes the next events that nobody has been told of, and the reminders that are due. */
export async function takeNews(db: Db, now: number): Promise<{ news: News[]; hasMore: boolean }> {
  const taken = await db.$queryRaw<(EventToNotify & { has_channels: boolean })[]>`
    WITH taken AS (
      UPDATE events SET notify = false
      WHERE seq = ANY(ARRAY(SELECT seq FROM events WHERE notify ORDER BY seq LIMIT ${TAKEN_AT_ONCE})) RETURNING *)
    SELECT mind_id, type, actor, loop_id, card_id, goal_id, data,
      EXISTS (SELECT FROM notification_channels WHERE mind_id = taken.mind_id) AS has_channels
    FROM taken ORDER BY seq`;
  const due = await db.$queryRaw<{ card_id: string }[]>`
    DELETE FROM reminders WHERE card_id = ANY(ARRAY(
      SELECT card_id FROM reminders WHERE due_at <= ${new Date(now)} ORDER BY due_at LIMIT ${TAKEN_AT_ONCE}))
    RETURNING card_id`;

  // An escalation may name a connection of its own.
  const events = taken.filter((event) => event.has_channels || event.data.kind === "escalation");
  const cardIdsOf = (rows: { card_id: string | null }[]): string[] => rows.flatMap((row) => row.card_id ?? []);
  const opened = await openCards(db, [...new Set(cardIdsOf(events.filter(isCardOpened)))], now);
  const reminded = await openCards(db, cardIdsOf(due), now);
  await planReminders(db, opened);
  const others = events.filter((event) => !isCardOpened(event));
  return {
    news: [
      ...(await newsOfEvents(db, others)),
      ...others.filter(({ type }) => type === "key.created").map(newsOfKey),
      ...(await newsOfOpened(db, opened)),
      ...reminded.map((card) => newsOfCard(card, "reminder")),
    ],
    hasMore: taken.length === TAKEN_AT_ONCE || due.length === TAKEN_AT_ONCE,
  };
}

function isCardOpened({ type }: EventToNotify): boolean {
  return type === "card.opened" || type === "card.readdressed";
}
