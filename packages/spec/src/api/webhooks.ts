import { z } from "zod";
import { defineOperation } from "./define";
import { instantSchema } from "./shared";

const webhookSchema = z
  .object({
    url: z.string().describe("Where the sender posts. It is the same for every revision."),
    secret: z.string(),
    refused: z
      .array(
        z.object({
          code: z.string(),
          detail: z.string().describe("What the latest was told."),
          count: z.int(),
          first_at: instantSchema,
          last_at: instantSchema,
        }),
      )
      .describe("One item for each cause for which a delivery was refused in the last 7 days, latest first."),
  })
  .meta({ title: "Webhook" });
export type WebhookView = z.infer<typeof webhookSchema>;

export const webhookOperations = {
  get_webhook: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/webhook",
    summary: "Read the address and secret of a lineage's webhook. The gateway makes a secret until one is put.",
    grant: "manage_loops",
    input: z.strictObject({ loop_id: z.string() }),
    output: webhookSchema,
  }),
  put_webhook: defineOperation({
    method: "PUT",
    path: "/v1/loops/{loop_id}/webhook",
    summary: "Replace the secret of a lineage's webhook. The old one stops working at once.",
    grant: "manage_loops",
    input: z.strictObject({
      loop_id: z.string(),
      secret: z
        .string()
        .trim()
        .min(1)
        .max(1000)
        .optional()
        .describe("The sender's. Leave it out for a new random one."),
    }),
    output: webhookSchema,
  }),
};
