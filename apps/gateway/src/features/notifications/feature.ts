import type { NotificationView } from "@loopgate/spec";
import { isAdmin } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import { getChannels, putChannels } from "./channels";
import { getChoices, putChoices } from "./choices";
import type { Deps, Handler } from "./deps";
import { testNotification } from "./direct";
import { tellPeople } from "./duty";
import { haltedMessages, isHeldBack } from "./halted";

const listNotifications: Handler<"list_notifications"> = async (input, { db, principal }) => {
  const whose = isAdmin(principal) ? { mind_id: principal.mindId } : { person_id: principal.person.id };
  const rows = await db.notification.findMany({
    where: { ...whose, status: input.status, id: olderThan(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(
    rows,
    input,
    (row) => row.id,
    (row) => ({
      notification_id: row.id,
      channel: row.channel as NotificationView["channel"],
      connection: row.connection,
      to: row.recipient,
      subject: row.subject,
      count: row.count,
      status: row.status as NotificationView["status"],
      attempts: row.attempts,
      error: row.error,
      created_at: toInstant(row.created_at),
      next_attempt_at: row.sending || isHeldBack(row) ? null : toInstant(row.due_at),
      sent_at: toInstant(row.sent_at),
    }),
  );
};

export const notifications: Feature<Deps> = {
  handlers: {
    get_notification_channels: getChannels,
    put_notification_channels: putChannels,
    get_notification_choices: getChoices,
    put_notification_choices: putChoices,
    test_notification: testNotification,
    list_notifications: listNotifications,
  },
  jobs: [haltedMessages],
  duties: [tellPeople],
};
