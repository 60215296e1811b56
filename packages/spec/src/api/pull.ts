import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { defineOperation } from "./define";

const claimedCallSchema = z
  .object({
    call_id: z.string(),
    action_id: z.string(),
    args: jsonObjectSchema,
    dry_run: z.boolean().describe("Say what would be done, and change nothing."),
    idempotency_key: z.string().describe("The same over every attempt of one step."),
    attempt: z.int(),
    timeout_ms: z.int().describe("After this long the attempt is given up, whatever its lease."),
    lease_ms: z.int().describe("Extend or finish the call within this long."),
  })
  .meta({ title: "ClaimedCall" });
export type ClaimedCall = z.infer<typeof claimedCallSchema>;

export const pullOperations = {
  claim_calls: defineOperation({
    method: "POST",
    path: "/v1/calls/claim",
    summary: "Take waiting calls of pulled actions that you donated, oldest first, each under a lease.",
    grant: "donate_actions",
    tool: false,
    input: z.strictObject({
      action_ids: z.array(z.string()).min(1).max(200),
      limit: z.int().min(1).max(100).default(1),
      wait: z.string().optional().describe("Hold the answer until there is a call: 10s, at most 50s."),
    }),
    output: z.object({ items: z.array(claimedCallSchema) }),
  }),
  extend_call: defineOperation({
    method: "POST",
    path: "/v1/calls/{call_id}/extend",
    summary: "Renew a call's lease. lease_lost means that the attempt was given up: stop working on it.",
    grant: "donate_actions",
    tool: false,
    input: z.strictObject({ call_id: z.string() }),
    output: z.object({ lease_ms: z.int() }),
  }),
  finish_call: defineOperation({
    method: "POST",
    path: "/v1/calls/{call_id}/finish",
    summary: "Report a call's output, or its error.",
    grant: "donate_actions",
    tool: false,
    input: z.strictObject({
      call_id: z.string(),
      output: jsonSchema.optional(),
      error: z
        .strictObject({
          code: z.string().min(1).max(100).default("action_failed"),
          message: z.string(),
          retryable: z.boolean().default(false).describe("It may pass: a read or an idempotent action is tried again."),
        })
        .optional(),
    }),
    output: z.object({
      accepted: z.boolean().describe("False if the attempt was over already. The result is then kept as an event."),
    }),
  }),
};
