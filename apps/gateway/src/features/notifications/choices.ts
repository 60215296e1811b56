import {
  type NotificationChannel,
  type NotificationChoicesView,
  type NotificationTopic,
  notificationChannels,
  notificationTopics,
} from "@loopgate/spec";
import type { NotificationChoices } from "../../platform/db/generated/client";
import type { Handler } from "./deps";

type Chosen = Partial<Record<NotificationTopic, NotificationChannel[]>>;

/** A topic is sent on every channel until the person says otherwise. */
export function choicesOf(row: NotificationChoices | null | undefined): NotificationChoicesView {
  const chosen = (row?.topics ?? {}) as Chosen;
  const topics = notificationTopics.map((topic) => [
    topic,
    notificationChannels.filter((channel) => chosen[topic]?.includes(channel) ?? true),
  ]);
  return { topics: Object.fromEntries(topics), slack_member_id: row?.slack_member_id ?? null };
}

export const getChoices: Handler<"get_notification_choices"> = async (_input, { db, principal }) =>
  choicesOf(await db.notificationChoices.findUnique({ where: { person_id: principal.person.id } }));

export const putChoices: Handler<"put_notification_choices"> = async (input, { db, principal }) => {
  // Merged in SQL, so that two quick changes of different topics both hold.
  const [row] = await db.$queryRaw<NotificationChoices[]>`
    INSERT INTO notification_choices AS old (person_id, topics, slack_member_id)
    VALUES (${principal.person.id}::uuid, ${JSON.stringify(input.topics)}::json, ${input.slack_member_id ?? null})
    ON CONFLICT (person_id) DO UPDATE SET topics = (old.topics::jsonb || excluded.topics::jsonb)::json,
      slack_member_id = CASE WHEN ${input.slack_member_id === undefined} THEN old.slack_member_id
        ELSE excluded.slack_member_id END
    RETURNING *`;
  return choicesOf(row);
};
