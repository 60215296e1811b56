import type { ConnectionKind, NotificationChannel, NotificationTopic } from "@loopgate/spec";

export const channelLooks: Record<NotificationChannel, { label: string; carriedBy: ConnectionKind }> = {
  email: { label: "Email", carriedBy: "smtp" },
  slack: { label: "Slack", carriedBy: "slack" },
  webhook: { label: "Webhook", carriedBy: "http" },
};
export const channels = Object.keys(channelLooks) as NotificationChannel[];

export const topicLabels: Record<NotificationTopic, string> = {
  proposal: "A loop is proposed",
  card: "A card waits for me",
  reminder: "A card is about to expire",
  escalation: "A case is escalated",
  pause: "Loopgate pauses a loop",
  trouble: "A loop keeps failing or skipping",
  goal: "A goal wakes or ends",
};
