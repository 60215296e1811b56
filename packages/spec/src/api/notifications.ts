import { z } from "zod";
import { defineOperation } from "./define";
import { instantSchema, pageFields, pageOf } from "./shared";

export const notificationTopics = ["proposal", "card", "reminder", "escalation", "pause", "trouble", "goal"] as const;
export type NotificationTopic = (typeof notificationTopics)[number];

export const notificationChannels = ["email", "slack", "webhook"] as const;
export type NotificationChannel = (typeof notificationChannels)[number];

const topicSchema = z.enum(notificationTopics);
const channelSchema = z.enum(notificationChannels);

const channelsSchema = z
  .object({
    email: z.string().nullable().describe("The smtp connection that carries email."),
    slack: z.string().nullable().describe("The slack connection."),
    slack_channel: z.string().nullable().describe("Where a bot posts for people who have given no Slack member id."),
    webhook: z.string().nullable().describe("The http connection that is posted to, signed with its signing_secret."),
  })
  .meta({ title: "NotificationChannels" });
export type NotificationChannelsView = z.infer<typeof channelsSchema>;

const choicesSchema = z
  .object({
    topics: z.record(topicSchema, z.array(channelSchema)).describe("The channels on which each topic is sent."),
    slack_member_id: z.string().nullable().describe("With it, a Slack bot writes to the person directly."),
  })
  .meta({ title: "NotificationChoices" });
export type NotificationChoicesView = z.infer<typeof choicesSchema>;

const statusSchema = z.enum(["pending", "sent", "failed", "dropped"]);

const notificationSchema = z
  .object({
    notification_id: z.string(),
    channel: channelSchema,
    connection: z.string(),
    to: z.string().nullable().describe("An email address, or a Slack channel or member. Null: the connection's own."),
    subject: z.string(),
    count: z.int().describe("How many things are folded into it."),
    status: statusSchema.describe("dropped: all that it spoke of was settled before it could be sent."),
    attempts: z.int(),
    error: z.string().nullable().describe("Why the last attempt failed."),
    created_at: instantSchema,
    next_attempt_at: instantSchema.nullable(),
    sent_at: instantSchema.nullable(),
  })
  .meta({ title: "Notification" });
export type NotificationView = z.infer<typeof notificationSchema>;

const connectionField = z.string().max(64).nullable().default(null);

export const notificationOperations = {
  get_notification_channels: defineOperation({
    method: "GET",
    path: "/v1/notifications/channels",
    summary: "Read which connections carry the Mind's notifications.",
    grant: "read",
    tool: false,
    input: z.strictObject({}),
    output: channelsSchema,
  }),
  put_notification_channels: defineOperation({
    method: "PUT",
    path: "/v1/notifications/channels",
    summary: "Choose the connections that carry notifications. A channel that is left out is turned off.",
    grant: "admin",
    input: z.strictObject({
      email: connectionField,
      slack: connectionField,
      slack_channel: z.string().trim().min(1).max(100).nullable().default(null),
      webhook: connectionField,
    }),
    output: channelsSchema,
  }),
  get_notification_choices: defineOperation({
    method: "GET",
    path: "/v1/notifications/choices",
    summary: "Read what the caller is told of, and how.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({}),
    output: choicesSchema,
  }),
  put_notification_choices: defineOperation({
    method: "PUT",
    path: "/v1/notifications/choices",
    summary: "Choose what the caller is told of, and how. Whatever is left out stays as it is.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      topics: z.partialRecord(topicSchema, z.array(channelSchema).max(notificationChannels.length)).default({}),
      slack_member_id: z
        .string()
        .regex(/^[UW][A-Z0-9]{2,30}$/, "Give a member id such as U012AB3CD: in Slack, Profile, then Copy member ID.")
        .nullish(),
    }),
    output: choicesSchema,
  }),
  test_notification: defineOperation({
    method: "POST",
    path: "/v1/notifications/test",
    summary: "Send the caller a test message on one channel, now, and say how that went.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ channel: channelSchema }),
    output: z.object({ ok: z.boolean(), detail: z.string() }),
  }),
  list_notifications: defineOperation({
    method: "GET",
    path: "/v1/notifications",
    summary: "List messages and how their delivery went, newest first: the caller's own, or for an admin the Mind's.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ status: statusSchema.optional(), ...pageFields }),
    output: pageOf(notificationSchema),
  }),
};
