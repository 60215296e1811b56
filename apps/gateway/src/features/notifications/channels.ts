import {
  invalid,
  type NotificationChannel,
  type NotificationChannelsView,
  notificationChannels,
  type Problem,
} from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { connectionProblem } from "../../catalog/connections/named-connection";
import type { Db } from "../../platform/db/database";
import type { Handler } from "./deps";

export const connectionKinds = { email: "smtp", slack: "slack", webhook: "http" } as const;

export async function channelsOf(db: Db, mind_id: string): Promise<NotificationChannelsView> {
  const row = await db.notificationChannels.findUnique({ where: { mind_id }, omit: { mind_id: true } });
  return row ?? { email: null, slack: null, slack_channel: null, webhook: null };
}

export const getChannels: Handler<"get_notification_channels"> = (_input, { db, principal }) =>
  channelsOf(db, principal.mindId);

export const putChannels: Handler<"put_notification_channels"> = (channels, context) =>
  changeCatalog(context, async (db, changed) => {
    const mind_id = context.principal.mindId;
    const problems: Problem[] = [];
    for (const path of notificationChannels) {
      const message = await channelProblem(db, mind_id, path, channels[path]);
      if (message) problems.push({ path, message });
    }
    if (problems.length > 0) throw invalid(problems);
    await db.notificationChannels.deleteMany({ where: { mind_id } });
    if (notificationChannels.some((channel) => channels[channel] !== null)) {
      await db.notificationChannels.create({ data: { mind_id, ...channels } });
    }
    changed("notifications.changed", channels);
    return channelsOf(db, mind_id);
  });

async function channelProblem(
  db: Db,
  mind_id: string,
  channel: NotificationChannel,
  name: string | null,
): Promise<string | undefined> {
  if (name === null) return undefined;
  const problem = await connectionProblem(db, mind_id, name, [connectionKinds[channel]]);
  if (problem || channel !== "webhook") return problem;
  const canSign = await db.connection.count({ where: { mind_id, name, secrets_set: { has: "signing_secret" } } });
  return canSign
    ? undefined
    : "Give this connection a signing_secret first, so that its receiver can verify each post.";
}
