import { z } from "zod";
import { specDefaults } from "../program";
import { hasTemplate } from "../templates/syntax";
import type { TriggerDescriptor } from "./descriptor";
import { type WebhookSender, webhookSenders } from "./senders";

const webhookSchema = z.strictObject({
  verify: z
    .enum(Object.keys(webhookSenders) as WebhookSender[])
    .optional()
    .describe("How a sender proves itself. Default: token."),
  filter: z.string().optional().describe("A template over trigger. If it is false, the delivery starts nothing."),
  id: z.string().optional().describe("A template over trigger that names the delivery, so a repeat starts nothing."),
});

const schema = z.strictObject({ webhook: webhookSchema.describe("Run on each POST to /hooks/{lineage_id}.") });

export const webhookTrigger: TriggerDescriptor<typeof schema> = {
  schema,
  example: '{"webhook": {"verify": "token"}}',
  source: "webhook",
  fields: {
    verify: { label: "The sender's proof", implied: specDefaults.verify, says: "Other senders can start its cases." },
    filter: {
      label: "The filter",
      implied: true,
      isFilter: true,
      says: "Deliveries that were ignored now start cases.",
    },
    id: { label: "The delivery's id", says: "A repeated delivery may start a second case." },
  },

  check({ webhook: { filter, id } = {} }, checking): void {
    const { checkLoneTemplate, checkTemplates, inWebhook } = checking.tools;
    if (filter !== undefined) checkLoneTemplate(filter, ["trigger", "webhook", "filter"], inWebhook, checking);
    const path = ["trigger", "webhook", "id"];
    checkTemplates(id, path, inWebhook, checking);
    if (id === undefined || hasTemplate(id)) return;
    checking.report.error(
      path,
      'With a fixed id, every later delivery is a repeat. Write a template, such as "{{ trigger.body.id }}".',
    );
  },

  describe: ({ webhook: { verify = specDefaults.verify, filter } }) =>
    `On each ${webhookSenders[verify].delivery}${filter === undefined ? "" : ", if it passes a filter"}`,
};
