import type { NotificationTopic } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Notification } from "../../platform/db/generated/client";
import { openCards } from "./card-news";
import { foldedSubject, type Letter } from "./letter";
import { cardItem, type Notice } from "./notice";

const LISTED_FOR_PEOPLE = 20;
const LISTED_FOR_PROGRAMS = 500;

/** What a message has to say now. Undefined if all of it has been settled, or its reader has left. */
export async function writeLetter(db: Db, message: Notification, now: number): Promise<Letter | undefined> {
  const { id, person_id, channel } = message;
  if (person_id && !(await db.person.count({ where: { id: person_id, removed_at: null } }))) return undefined;
  const parts = await db.notificationPart.findMany({ where: { notification_id: id }, orderBy: { id: "asc" } });
  const all = parts.flatMap((part) => part.notices as unknown as Notice[]);
  const notices = await stillTrue(db, all, now);

  const topic = message.topic as NotificationTopic;
  const listed = notices.slice(0, channel === "webhook" ? LISTED_FOR_PROGRAMS : LISTED_FOR_PEOPLE);
  const cards = new Map((await openCards(db, cardIdsOf(listed), now)).map((card) => [card.id, card]));
  const items = listed.flatMap(({ to, ...notice }) => {
    if ("item" in notice) return { ...notice.item, to };
    const card = cards.get(notice.card_id);
    return card ? { ...cardItem(card, topic), to } : [];
  });
  const count = notices.length - listed.length + items.length;
  const [first] = items;
  return first && { topic, subject: count === 1 ? first.title : foldedSubject(topic, count), items, count };
}

async function stillTrue(db: Db, notices: Notice[], now: number): Promise<Notice[]> {
  const loopIds = notices.flatMap((notice) => ("item" in notice && notice.item.ids.loop_id) || []);
  const rows = await db.$queryRaw<{ id: string; status: string }[]>`
    SELECT id, status FROM loops WHERE id = ANY(${loopIds}::uuid[]) UNION ALL
    SELECT id, CASE WHEN expires_at <= ${new Date(now)} THEN 'expired' ELSE status END
    FROM cards WHERE id = ANY(${cardIdsOf(notices)}::uuid[])`;
  const statuses = new Map(rows.map(({ id, status }) => [id, status]));
  return notices.filter((notice) =>
    "item" in notice
      ? !notice.while_loop || statuses.get(notice.item.ids.loop_id ?? "") === notice.while_loop
      : statuses.get(notice.card_id) === "open",
  );
}

function cardIdsOf(notices: Notice[]): string[] {
  return notices.flatMap((notice) => ("card_id" in notice ? notice.card_id : []));
}
