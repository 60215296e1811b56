import { z } from "zod";
import { jsonSchema } from "../json";
import { effectSchema } from "../loop/vocabulary";
import { defineOperation } from "./define";
import { actorSchema, instantSchema, noteSchema, pageFields, pageOf } from "./shared";

export const haltScopeSchema = z.enum(["mind", "connection", "loop"]);
export type HaltScope = z.infer<typeof haltScopeSchema>;

export const haltSchema = z
  .object({
    halt_id: z.string(),
    scope: haltScopeSchema,
    target: z.string().nullable().describe("The connection's name, or the loop_id that was given."),
    name: z.string().nullable().describe("Of the connection or the loop."),
    lineage_id: z.string().nullable().describe("A loop's halt holds for every revision of this lineage."),
    cause: z
      .enum(["person", "oauth"])
      .describe("oauth: the connection has no grant. Nobody lifts that halt: it ends when an admin connects it."),
    note: z.string().nullable(),
    created_by: actorSchema,
    created_at: instantSchema,
    may_lift: z.boolean().describe("Whether you may lift it."),
  })
  .meta({ title: "Halt" });
export type HaltView = z.infer<typeof haltSchema>;

const haltedCaseSchema = z.object({
  case_id: z.string(),
  loop_id: z.string(),
  loop_name: z.string(),
  calls: z.array(
    z.object({
      step_id: z.string(),
      action: z.string().nullable().describe("Null for a call to a model."),
      effect: effectSchema.nullable(),
      args: jsonSchema.describe("Null for a call to a model, and if they are long: the case has them."),
    }),
  ),
});
export type HaltedCase = z.infer<typeof haltedCaseSchema>;

const byId = z.strictObject({ halt_id: z.string() });

export const haltOperations = {
  create_halt: defineOperation({
    method: "POST",
    path: "/v1/halts",
    summary: "Stop every call of the Mind, a connection or a loop. Once this has answered, none leaves.",
    grant: "manage_loops",
    personOnly: true,
    status: 201,
    input: z.strictObject({
      scope: haltScopeSchema,
      target: z.string().nullish().describe("A connection's name, or the loop_id of any revision. A Mind needs none."),
      note: noteSchema.nullish(),
    }),
    output: haltSchema.extend({ under_way: z.int().describe("Calls that had left, and may still arrive.") }),
  }),
  list_halts: defineOperation({
    method: "GET",
    path: "/v1/halts",
    summary: "List the halts in force. Calls in their scope wait until a person lifts them.",
    grant: "read",
    input: z.strictObject(pageFields),
    output: pageOf(haltSchema),
  }),
  list_halted_cases: defineOperation({
    method: "GET",
    path: "/v1/halts/{halt_id}/cases",
    summary: "List the cases that wait under a halt, with the calls that lifting it would let go.",
    grant: "read",
    tool: false,
    input: byId.extend(pageFields),
    output: pageOf(haltedCaseSchema).extend({
      total: z.int(),
      queued_deliveries: z.int().describe("Deliveries that would start cases once it is lifted."),
    }),
  }),
  cancel_halted_cases: defineOperation({
    method: "POST",
    path: "/v1/halts/{halt_id}/cancellations",
    summary: "Cancel the cases that wait under a halt, up to 1,000 at a time. The halt stays.",
    grant: "manage_loops",
    personOnly: true,
    input: byId,
    output: z.object({ cancelled: z.int(), more: z.boolean().describe("Ask again to cancel the rest.") }),
  }),
  lift_halt: defineOperation({
    method: "DELETE",
    path: "/v1/halts/{halt_id}",
    summary: "Lift a halt. Each call that waited passes the gate again, and goes once.",
    grant: "manage_loops",
    personOnly: true,
    input: byId,
    output: z.object({ deleted: z.literal(true) }),
  }),
};
