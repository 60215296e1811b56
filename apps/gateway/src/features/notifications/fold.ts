import { stringifyJson } from "@loopgate/spec";
import { asJson, type Db } from "../../platform/db/database";
import type { Notification } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { AddressBook, type Destination } from "./address-book";
import { foldedSubject } from "./letter";
import type { News, NewsTopic, Notice } from "./notice";

/** How long a thread stays quiet after a message. What comes meanwhile is folded into the next. */
function quietMs(topic: NewsTopic): number {
  return topic === "escalation" ? 5000 : 60_000;
}

interface Bundle {
  first: News;
  destination: Destination & { lineage_id?: string | undefined };
  notices: Notice[];
}

type Latest = Pick<Notification, "id" | "thread" | "attempts" | "count" | "sending" | "sent_at">;

/** Adds the news to the message that each thread has waiting, or to a new one. Needs the duty's lock. */
export async function fold(db: Db, news: News[], now: number): Promise<void> {
  const bundles = await bundle(db, news);
  if (bundles.size === 0) return;
  const rows = await db.$queryRaw<Latest[]>`
    SELECT latest.* FROM unnest(${[...bundles.keys()]}::text[]) wanted(thread), LATERAL (
      SELECT id, thread, attempts, count, sending, sent_at FROM notifications
      WHERE thread = wanted.thread ORDER BY thread DESC, id DESC LIMIT 1) latest`;
  const latest = new Map(rows.map((row) => [row.thread, row]));

  const [messages, parts] = [[] as object[], [] as { id: string; notification_id: string; notices: object }[]];
  for (const [thread, { first, destination, notices }] of bundles) {
    const last = latest.get(thread);
    const waiting = last?.attempts === 0 ? last : undefined;
    const id = waiting?.id ?? newId();
    const count = notices.length + (waiting?.count ?? 0);
    const lastSentAt = last?.sending ? now : last?.sent_at?.getTime();
    messages.push({
      ...destination,
      id,
      mind_id: first.mindId,
      topic: first.topic,
      thread,
      subject: count === 1 ? first.title : foldedSubject(first.topic, count),
      count,
      status: "pending",
      attempts: 0,
      sending: false,
      created_at: new Date(now),
      due_at: new Date(lastSentAt === undefined ? now : Math.max(now, lastSentAt + quietMs(first.topic))),
    });
    parts.push({ id: newId(), notification_id: id, notices });
  }
  await db.$executeRaw`
    INSERT INTO notifications SELECT * FROM json_populate_recordset(NULL::notifications, ${stringifyJson(messages)}::json)
    ON CONFLICT (id) DO UPDATE SET subject = excluded.subject, count = excluded.count`;
  await db.notificationPart.createMany({ data: parts.map((part) => ({ ...part, notices: asJson(part.notices) })) });
}

async function bundle(db: Db, news: News[]): Promise<Map<string, Bundle>> {
  const books = new Map<string, AddressBook>();
  const bundles = new Map<string, Bundle>();
  for (const one of news) {
    const book = books.get(one.mindId) ?? (await AddressBook.load(db, one.mindId));
    books.set(one.mindId, book);
    for (const { destination, to } of book.route(one)) {
      // Each loop has a thread of its own to its channel, so that its halt holds back no other's news.
      const lineage_id = destination.connection === one.alsoOver ? one.lineageId : undefined;
      const thread = [one.mindId, one.topic, destination.connection, destination.recipient]
        .concat(lineage_id ?? [])
        .join(" ");
      const found = bundles.get(thread) ?? { first: one, destination: { ...destination, lineage_id }, notices: [] };
      found.notices.push(destination.channel === "webhook" ? { ...one.notice, to } : one.notice);
      bundles.set(thread, found);
    }
  }
  return bundles;
}
