import { type NotificationTopic, shorten } from "@loopgate/spec";
import type { Card } from "../../runtime/store/card";

/** One thing as a reader is shown it. All of it is plain text. */
export interface Item {
  title: string;
  text: string;
  /** The portal's page for it. */
  path: string;
  ids: { loop_id?: string; case_id?: string; card_id?: string; goal_id?: string };
  expires_at?: string;
  shadow?: boolean;
}

/**
 * One thing to tell, as it waits in a message. A card is only named, because a burst may hold thousands. `while_loop`
 * is the status that the loop must still have when the message leaves.
 */
export type Notice = ({ card_id: string } | { item: Item; while_loop?: "proposed" | "paused" }) & {
  /** For a webhook: the people whom it is meant for. */
  to?: string[];
};

/** Nobody can choose not to hear of a key that was made in their name. */
export type NewsTopic = NotificationTopic | "key";

/** One thing that has happened, and whom it concerns. */
export interface News {
  mindId: string;
  topic: NewsTopic;
  notice: Notice;
  title: string;
  ownerId: string;
  audience: readonly string[];
  /** The ids and emails of people who know already. */
  except: readonly string[];
  shadow?: boolean;
  /** A connection that is told whatever people have chosen. */
  alsoOver?: string | undefined;
  /** Of the loop that named that connection. */
  lineageId?: string | undefined;
}

const TEXT_CHARS = 500;

export function excerpt(text: unknown): string {
  return typeof text === "string" ? shorten(text, TEXT_CHARS) : "";
}

const cardTitles: Record<Card["kind"], string> = {
  question: "has a question for you",
  action: "needs your approval",
  uncertain: "needs you to check a call",
  escalation: "has escalated",
  gate: "needs your decision",
  connection: "needs you to connect it",
};

/** Leaves out details and args: a mailbox or a chat channel is less private than the portal. */
export function cardItem(card: Card, topic: NotificationTopic): Item {
  const { subject, question, rollout } = card.content;
  return {
    title: `${shorten(subject)} ${topic === "reminder" ? "is still waiting for you" : cardTitles[card.kind]}`,
    text: excerpt(question),
    path: `/cards/${card.id}`,
    ids: {
      card_id: card.id,
      loop_id: card.loop_id ?? undefined,
      case_id: card.case_id ?? undefined,
      goal_id: card.goal_id ?? undefined,
    },
    expires_at: card.expires_at ?? undefined,
    shadow: rollout === "shadow" || undefined,
  };
}
