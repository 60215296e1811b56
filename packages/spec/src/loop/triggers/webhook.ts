import { z } from "zod";
import type { Checking } from "../check/draft";
import { specDefaults } from "../program";
import { hasTemplate } from "../templates/syntax";
import type { TriggerDescriptor } from "./descriptor";
import { type SenderWords, type WebhookSender, webhookSenders } from "./senders";
import { signatureSchema } from "./signature";

const webhookSchema = z.strictObject({
  verify: z
    .enum(Object.keys(webhookSenders) as WebhookSender[])
    .optional()
    .describe("How a sender proves itself. Default: token."),
  signature: signatureSchema
    .optional()
    .describe(
      "For verify hmac (an HMAC of the body) and header (the secret itself): where the proof is, and its form.",
    ),
  filter: z.string().optional().describe("A template over trigger. If it is false, the delivery starts nothing."),
  id: z.string().optional().describe("A template over trigger that names the delivery, so a repeat starts nothing."),
  key: z
    .string()
    .optional()
    .describe("A template over trigger, such as an order's id. Deliveries with one key go one at a time, in order."),
});
type Webhook = z.infer<typeof webhookSchema>;

const schema = z.strictObject({ webhook: webhookSchema.describe("Run on each POST to /hooks/{lineage_id}.") });

const AT = ["trigger", "webhook"];

export const webhookTrigger: TriggerDescriptor<typeof schema> = {
  schema,
  example: '{"webhook": {"verify": "token"}}',
  source: "webhook",
  fields: {
    verify: { label: "The sender's proof", implied: specDefaults.verify, says: "Other senders can start its cases." },
    signature: { label: "The form of the sender's proof", says: "Other senders can start its cases." },
    filter: {
      label: "The filter",
      implied: true,
      isFilter: true,
      says: "Deliveries that were ignored now start cases.",
    },
    id: { label: "The delivery's id", says: "A repeated delivery may start a second case." },
    key: {
      label: "The key of deliveries that belong together",
      onlyHoldsBack: true,
      says: "Deliveries that went one at a time may now run side by side, or reach another case.",
    },
  },

  check({ webhook = {} }, checking): void {
    const { filter, id, key } = webhook;
    const { checkLoneTemplate, checkTemplates, inWebhook } = checking.tools;
    checkSignature(webhook, checking);
    if (filter !== undefined) checkLoneTemplate(filter, [...AT, "filter"], inWebhook, checking);
    checkTemplates(key, [...AT, "key"], inWebhook, checking);
    if (key !== undefined && !hasTemplate(key)) {
      checking.report.warn(
        [...AT, "key"],
        'With a fixed key, all deliveries go one at a time. Did you mean a template, such as "{{ trigger.body.id }}"?',
      );
    }
    checkTemplates(id, [...AT, "id"], inWebhook, checking);
    if (id === undefined || hasTemplate(id)) return;
    checking.report.error(
      [...AT, "id"],
      'With a fixed id, every later delivery is a repeat. Write a template, such as "{{ trigger.body.id }}".',
    );
  },

  describe: ({ webhook: { verify = specDefaults.verify, filter, key } }) =>
    `On each ${webhookSenders[verify].delivery}${filter === undefined ? "" : ", if it passes a filter"}` +
    (key === undefined ? "" : ", one at a time for each key"),
};

function checkSignature({ verify = specDefaults.verify, signature }: Webhook, { report }: Checking): void {
  const path = [...AT, "signature"];
  if (report.hasError([...AT, "verify"]) || report.hasError(path)) return;
  const { reads }: SenderWords = webhookSenders[verify];
  if (!signature) {
    if (reads) report.error(path, `verify "${verify}" needs the header's name, such as {"header": "X-Signature"}.`);
  } else if (reads) {
    for (const field of Object.keys(signature).filter((name) => !reads.some((read) => read === name)))
      report.error([...path, field], `verify "${verify}" has no use for it. Remove it, or set verify to "hmac".`);
  } else report.error(path, `verify "${verify}" has no use for it. Remove it, or set verify to "hmac" or "header".`);
}
