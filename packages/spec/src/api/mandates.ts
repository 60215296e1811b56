import { z } from "zod";
import { jsonSchema } from "../json";
import { rolloutSchema } from "../loop/vocabulary";
import { limitUsageSchema, type MandateDraft, mandateSchema, mandateVerdictSchema } from "../mandate/schema";
import { problemSchema } from "../problems";
import { defineOperation } from "./define";
import { actorSchema, instantSchema } from "./shared";

// Only "an object" here, like a spec: checkMandate does the rest, and the tools that take one stay short.
export const mandateDraftField = z.record(z.string(), z.unknown()) as unknown as z.ZodType<MandateDraft, MandateDraft>;
export const mandateField = z.object(mandateSchema.shape).meta({ title: "Mandate" });

const loop_id = z.string().describe("Any revision's id.");

const mandateViewSchema = z
  .object({
    mandate: mandateField.nullable(),
    text: z.string().describe("The mandate in words."),
    usage: z.array(limitUsageSchema).describe("How full each limit is."),
    warnings: z.array(problemSchema),
    set_by: actorSchema.nullable(),
    set_at: instantSchema.nullable(),
  })
  .meta({ title: "MandateView" });
export type MandateView = z.infer<typeof mandateViewSchema>;

const triedCallSchema = mandateVerdictSchema.extend({
  case_id: z.string(),
  loop_id: z.string(),
  step_id: z.string(),
  action: z.string(),
  args: jsonSchema,
  at: instantSchema,
  rollout: rolloutSchema.describe("shadow if it was held, active if it was sent."),
});
export type TriedCall = z.infer<typeof triedCallSchema>;

export const mandateOperations = {
  get_mandate: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/mandate",
    summary: "Read what a workflow may change without asking, and how full its limits are. Only a person writes it.",
    grant: "read",
    input: z.strictObject({ loop_id }),
    output: mandateViewSchema,
  }),
  put_mandate: defineOperation({
    method: "PUT",
    path: "/v1/loops/{loop_id}/mandate",
    summary: "Set the mandate of every revision of a workflow. It holds from the next call, and resets no limit.",
    grant: "manage_loops",
    tool: false,
    input: mandateSchema.extend({
      loop_id,
      replaces: instantSchema
        .nullable()
        .optional()
        .describe("The set_at that you read, or null for none. If another has been set since, this is refused."),
    }),
    output: mandateViewSchema,
  }),
  delete_mandate: defineOperation({
    method: "DELETE",
    path: "/v1/loops/{loop_id}/mandate",
    summary: "Remove a workflow's mandate. Its spec then decides what goes out unasked.",
    grant: "manage_loops",
    tool: false,
    input: z.strictObject({ loop_id }),
    output: mandateViewSchema,
  }),
  try_mandate: defineOperation({
    method: "POST",
    path: "/v1/loops/{loop_id}/mandate/trials",
    summary: "See what a mandate would have said of a workflow's last 1,000 held or sent mutations. Stores nothing.",
    grant: "operate_loops",
    input: z.strictObject({ loop_id, mandate: mandateDraftField.describe("The loop-composer skill explains it.") }),
    output: z.object({
      run: z.int(),
      ask: z.int(),
      refuse: z.int(),
      calls: z.array(triedCallSchema).describe("Oldest first."),
      text: z.string().describe("The mandate in words."),
      warnings: z.array(problemSchema),
    }),
  }),
  draft_mandate: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/mandate/draft",
    summary: "Draft a tight mandate, with limits, from what a workflow has held and sent. It has no force.",
    grant: "read",
    input: z.strictObject({ loop_id }),
    output: z.object({ mandate: mandateField, text: z.string().describe("The mandate in words.") }),
  }),
};
