import { countOf, describeDuration, durationMs, type Json } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Item, NewsTopic } from "./notice";

export type LetterTopic = NewsTopic | "test" | "invitation";

/** What one message says, whatever carries it. */
export interface Letter {
  topic: LetterTopic;
  subject: string;
  items: (Item & { to?: string[] | undefined })[];
  /** With those that are not listed. */
  count: number;
}

/** Where and when a letter is read. */
export interface Reading {
  publicUrl: string;
  now: number;
}

const foldedSubjects: Record<NewsTopic, string> = {
  proposal: "loops are proposed for your approval",
  card: "cards are waiting for you",
  reminder: "cards are about to expire",
  escalation: "escalations need you",
  pause: "loops were paused by the gateway",
  trouble: "loops keep failing or skipping",
  goal: "updates on your goals",
  key: "keys were made in your name",
};

export function foldedSubject(topic: NewsTopic, count: number): string {
  return `${count.toLocaleString("en-US")} ${foldedSubjects[topic]}`;
}

function roughly(ms: number): string {
  const unitMs = durationMs(ms > durationMs("3d") ? "1d" : ms > durationMs("3h") ? "1h" : "1m");
  return describeDuration(Math.max(1, Math.round(ms / unitMs)) * unitMs);
}

/** The small print under an item. */
export function remarksOf({ shadow, expires_at }: Item, now: number): string {
  const remarks = [
    expires_at && `Expires in ${roughly(Date.parse(expires_at) - now)}.`,
    shadow && "This case runs in shadow, so nothing outside is changed.",
  ];
  return remarks.filter(Boolean).join(" ");
}

export function unlistedOf({ items, count }: Letter): string | undefined {
  return count > items.length ? `And ${countOf(count - items.length, "other")}` : undefined;
}

/** The body alone: the subject goes with it. */
export function plainText(letter: Letter, { publicUrl, now }: Reading): string {
  const paragraphs = letter.items.map((item) =>
    [letter.count > 1 && item.title, item.text, remarksOf(item, now), publicUrl + item.path].filter(Boolean).join("\n"),
  );
  const unlisted = unlistedOf(letter);
  return [...paragraphs, ...(unlisted ? [`${unlisted}: ${publicUrl}/`] : [])].join("\n\n");
}

export function webhookBody({ topic, subject, count, items }: Letter, mindId: string, reading: Reading): Json {
  const listed = items.map(({ title, text, path, ids, expires_at = null, shadow = false, to = [] }) => {
    const { loop_id = null, case_id = null, card_id = null, goal_id = null } = ids;
    return { title, text, url: reading.publicUrl + path, loop_id, case_id, card_id, goal_id, expires_at, shadow, to };
  });
  return {
    type: `notification.${topic}`,
    timestamp: toInstant(reading.now),
    data: { mind_id: mindId, subject, count, items: listed },
  };
}
