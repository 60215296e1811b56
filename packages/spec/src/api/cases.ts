import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { effectSchema, rolloutSchema } from "../loop/vocabulary";
import { mandateVerdictSchema } from "../mandate/schema";
import { defineOperation } from "./define";
import { actorSchema, instantSchema, pageFields, pageOf, waitField } from "./shared";

export const caseStatusSchema = z.enum([
  "running",
  "waiting",
  "completed",
  "escalated",
  "rejected",
  "failed",
  "cancelled",
]);
export type CaseStatus = z.infer<typeof caseStatusSchema>;

export function isOpen(status: CaseStatus): boolean {
  return status === "running" || status === "waiting";
}

export const firingSourceSchema = z.enum(["schedule", "webhook", "manual"]);

export const caseTriggerSchema = z.object({
  source: firingSourceSchema,
  due_at: instantSchema,
  body: jsonSchema.optional(),
  headers: z.record(z.string(), z.string()).optional(),
  query: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .optional()
    .describe("Of a delivery's address, less credentials. A name that is repeated has a list."),
});
export type CaseTrigger = z.infer<typeof caseTriggerSchema>;

export const outcomeSchema = z.object({ code: z.string(), reason: z.string() });
export type Outcome = z.infer<typeof outcomeSchema>;

export const stepErrorSchema = z.object({ code: z.string(), message: z.string() });
export type StepError = z.infer<typeof stepErrorSchema>;

export const stepSchema = z.object({
  id: z.string().describe("The node's id. An agent's turns and tool calls have the agent's."),
  node: z.string(),
  status: z.enum(["running", "waiting", "succeeded", "failed", "held", "skipped", "cancelled"]),
  args: jsonSchema.describe("What the step was given once its templates were filled in."),
  output: jsonSchema,
  error: stepErrorSchema.nullable(),
  attempts: z.int(),
  card_id: z.string().nullable(),
  started_at: instantSchema,
  ended_at: instantSchema.nullable(),
  action: z.string().optional(),
  effect: effectSchema.optional(),
  index: z.int().optional().describe("Inside for_each: the item's index."),
  parent: z.int().optional().describe("Inside for_each or agent: the position of that node's step in steps."),
  tool: z.string().optional().describe("Of a call that an agent's model chose: the name that it called."),
  model: z.string().optional(),
  tokens: z.object({ input: z.int(), output: z.int() }).optional(),
  cost_usd: z.number().optional(),
  mandate: mandateVerdictSchema
    .optional()
    .describe("Of a mutation under a mandate. In shadow: what it would have said."),
  halted: z.boolean().optional().describe("Its call waits until a halt is lifted."),
  reused: z.boolean().optional().describe("In a retry: taken from the earlier case, and not asked or sent again."),
});
export type StepView = z.infer<typeof stepSchema>;

export const qualitySchema = z.object({
  passed: z.boolean(),
  results: z.array(z.object({ name: z.string(), passed: z.boolean(), reason: z.string().optional() })),
});
export type Quality = z.infer<typeof qualitySchema>;

const listedCaseSchema = z
  .object({
    case_id: z.string(),
    loop_id: z.string(),
    loop_name: z.string(),
    status: caseStatusSchema,
    rollout: rolloutSchema,
    inputs: jsonObjectSchema,
    trigger: caseTriggerSchema,
    outcome: outcomeSchema.nullable(),
    output: jsonSchema,
    spend_usd: z.number(),
    quality: qualitySchema.nullable(),
    started_by: actorSchema.nullable(),
    retry_of: z.string().nullable(),
    started_at: instantSchema,
    ended_at: instantSchema.nullable(),
  })
  .describe("In a list, a case comes without its steps and without its trigger's body and headers.");
export type ListedCase = z.infer<typeof listedCaseSchema>;

export const caseSchema = listedCaseSchema.extend({ steps: z.array(stepSchema) }).meta({ title: "Case" });
export type CaseView = z.infer<typeof caseSchema>;

const heldCallSchema = z.object({
  case_id: z.string(),
  step_id: z.string(),
  action: z.string(),
  effect: effectSchema.optional(),
  args: jsonSchema,
  mandate: mandateVerdictSchema.optional().describe("What the mandate would have said of it."),
  at: instantSchema,
});

export const caseOperations = {
  start_case: defineOperation({
    method: "POST",
    path: "/v1/loops/{loop_id}/cases",
    summary: "Start a case of an approved loop now.",
    grant: "operate_loops",
    status: 201,
    query: ["wait"],
    input: z.strictObject({ loop_id: z.string(), inputs: jsonObjectSchema.optional(), wait: waitField }),
    output: caseSchema,
  }),
  list_cases: defineOperation({
    method: "GET",
    path: "/v1/cases",
    summary: "List cases, newest first, without their steps.",
    grant: "read",
    input: z.strictObject({
      loop_id: z.string().optional(),
      status: caseStatusSchema.optional(),
      rollout: rolloutSchema.optional(),
      ...pageFields,
    }),
    output: pageOf(listedCaseSchema),
  }),
  get_case: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/cases/{case_id}",
    summary: "Read a case with every step.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string(), case_id: z.string(), wait: waitField }),
    output: caseSchema,
  }),
  find_case: defineOperation({
    method: "GET",
    path: "/v1/cases/{case_id}",
    summary: "Read a case by its id alone.",
    grant: "read",
    tool: false,
    input: z.strictObject({ case_id: z.string(), wait: waitField }),
    output: caseSchema,
  }),
  list_held_calls: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/held-calls",
    summary: "List what a loop would have done: the calls that shadow held back.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string(), ...pageFields }),
    output: pageOf(heldCallSchema),
  }),
};
