import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { modelRoleSchema } from "./vocabulary";

export const durationSchema = z.string().meta({ title: "duration" });
export const audienceSchema = z.union([z.string(), z.array(z.string()).min(1).max(100)]).meta({ title: "audience" });
export type Audience = z.infer<typeof audienceSchema>;

export const routeSchema = z
  .union([
    z.strictObject({ escalate: z.string().describe("End the case and open an escalation card, with this reason.") }),
    z.strictObject({ fail: z.string().describe("Fail the case, with this reason.") }),
    z.strictObject({ complete: z.string().describe("Complete the case (in for_each, the item), with this reason.") }),
    z.strictObject({ goto: z.string().describe("Go to the node with this id in the same list, earlier or later.") }),
    z.strictObject({ continue: z.literal(true).describe("Go on to the next node.") }),
  ])
  .meta({ title: "route" });
export type Route = z.infer<typeof routeSchema>;

export const inputSchema = z
  .strictObject({
    name: z.string().describe("The name that templates read it by."),
    type: z.enum(["string", "number", "boolean", "json"]).describe("What it holds. json takes any value."),
    required: z.boolean().optional().describe("Whether it must have a value. Otherwise a missing one is null."),
    default: jsonSchema.optional().describe("Used when none is given. May be a template."),
    choices: z.array(jsonSchema).min(1).max(1_000).optional().describe("The only values allowed."),
    description: z.string().optional().describe("Shown beside it in a form."),
  })
  .meta({ title: "input" });
/** An input of a loop, or a field of a question's form. */
export type Input = z.infer<typeof inputSchema>;

export const commonNodeFields = {
  id: z.string().optional().describe("Names the node for goto and steps.<id>. Default: n1, n2, … in document order."),
  when: z.union([z.string(), z.boolean()]).optional().describe("A template. If it is false, the step is skipped."),
  then: routeSchema.optional().describe("Where to go after the step succeeds or is held. Default: the next node."),
};

const onFail = routeSchema.optional().describe("Where to go if the step fails. Default: the case fails.");
const onReject = routeSchema.optional().describe("Where to go if a person says no. Default: the case is rejected.");

const checkNode = z.strictObject({
  node: z.literal("deterministic_check").describe("Tests a value. Output: {passed}."),
  ...commonNodeFields,
  check: z
    .enum(["equals", "not_equals", "contains", "matches", "greater_than", "less_than", "is_true"])
    .describe("The test. equals is deep and converts nothing; matches takes an RE2 pattern."),
  subject: jsonSchema.describe("The value to test, usually a template."),
  expected: jsonSchema.optional().describe("What to compare it with. Every check but is_true needs it."),
  on_fail: onFail,
});

const questionNode = z.strictObject({
  node: z.literal("wait_human").describe("Asks people on a card. Output: {decision, values, note, by}."),
  ...commonNodeFields,
  question: z.string().min(1).describe("What the card asks. May hold templates."),
  audience: audienceSchema.optional().describe("Who may answer. Default: owner."),
  timeout: durationSchema.optional().describe("How long they have. Default: as long as the case may last."),
  on_timeout: routeSchema.optional().describe("Where to go if nobody answers in time. Default: escalate."),
  on_reject: onReject,
  details: jsonSchema.optional().describe("Shown with the question. May hold templates."),
  fields: z.array(inputSchema).max(200).optional().describe("A form to fill in. The answers are output.values."),
  approvals: z.int().min(1).max(100).optional().describe("How many people must approve. Default: 1."),
});

const actionNode = z.strictObject({
  node: z.literal("invoke_action").describe("Calls an action. Output: the action's."),
  ...commonNodeFields,
  action: z.string().describe("An action_id from list_actions. Never a template."),
  args: z
    .union([jsonObjectSchema, z.string()])
    .optional()
    .describe("Fits the action's args_schema. Its values may hold templates, or it may be one template."),
  timeout: durationSchema.optional().describe("For each attempt. Default: 30s."),
  retry: z
    .strictObject({
      max_attempts: z.int().min(1).max(1_000).optional().describe("The first attempt counts. Default: 3."),
      backoff: durationSchema.optional().describe("The pause before the first retry. Default: 1s."),
    })
    .optional()
    .describe("How a call that is safe to repeat is retried."),
  idempotent: z.boolean().optional().describe("The owner accepts that this call may be sent twice."),
  on_fail: onFail,
  on_reject: onReject,
  shadow_output: jsonSchema.optional().describe("Stands for the output while the call is held in shadow."),
});

const modelNode = z.strictObject({
  node: z.literal("model").describe("Asks an AI model. Output: text, or JSON that fits output_schema."),
  ...commonNodeFields,
  role: modelRoleSchema.optional().describe("Which of the Mind's models. Default: fast."),
  prompt: z.string().min(1).describe("The request. May hold templates."),
  system: z.string().optional().describe("Standing instructions. May hold templates."),
  output_schema: jsonObjectSchema.optional().describe("A JSON Schema that the answer must fit."),
  max_output_tokens: z.int().min(1).max(10_000_000).optional().describe("Reaching it fails the step. Default: 1024."),
  on_fail: onFail,
});

const forEachFields = z.strictObject({
  node: z.literal("for_each").describe("Runs nodes for each item. Output: each item's last output, in item order."),
  ...commonNodeFields,
  items: z.union([z.string(), z.array(jsonSchema)]).describe("A list, or a template that yields one."),
  concurrency: z.int().min(1).max(16).optional().describe("How many items run at once, up to 16. Default: 1."),
  max_items: z.int().min(1).max(1_000_000).optional().describe("More items fail the step. Default: 100."),
  on_fail: onFail,
});

const waitNode = z.strictObject({
  node: z.literal("wait").describe("Lets time pass. Give either for or until. No output."),
  ...commonNodeFields,
  for: durationSchema.optional().describe("How long. May be a template."),
  until: z.string().optional().describe("An ISO 8601 instant, such as 2030-01-31T09:00:00Z. May be a template."),
});

const endNode = z.strictObject({
  node: z.literal("complete_escalate").describe("Ends the case, also from inside for_each."),
  ...commonNodeFields,
  outcome: z.enum(["complete", "escalate"]).describe("How the case ends."),
  reason: z.string().optional().describe("Why. May hold templates."),
  escalate_to: audienceSchema.optional().describe("Who gets the escalation card. Default: escalation.to."),
  output: jsonSchema.optional().describe("The case's output. May hold templates."),
});

const plainNodes = [checkNode, questionNode, actionNode, modelNode, waitNode, endNode] as const;

/** A node as its author wrote it. */
export type SpecNode = z.infer<(typeof plainNodes)[number]> | (z.infer<typeof forEachFields> & { nodes: SpecNode[] });
export type NodeKind = SpecNode["node"];

export const nodeSchema: z.ZodType<SpecNode, SpecNode> = z
  .discriminatedUnion("node", [
    ...plainNodes,
    forEachFields.extend({
      nodes: z
        .array(z.lazy(() => nodeSchema))
        .min(1)
        .describe("Run for each item, with item and index in scope."),
    }),
  ])
  .meta({ title: "node" });
