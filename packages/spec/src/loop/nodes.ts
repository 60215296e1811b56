import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { modelRoleSchema } from "./vocabulary";

export const durationSchema = z.string();
export const audienceSchema = z.union([z.string(), z.array(z.string()).min(1)]);
export type Audience = z.infer<typeof audienceSchema>;

export const routeSchema = z.union([
  z.strictObject({ escalate: z.string() }),
  z.strictObject({ fail: z.string() }),
  z.strictObject({ complete: z.string() }),
  z.strictObject({ goto: z.string() }),
  z.strictObject({ continue: z.literal(true) }),
]);
export type Route = z.infer<typeof routeSchema>;

export const inputSchema = z.strictObject({
  name: z.string(),
  type: z.enum(["string", "number", "boolean", "json"]),
  required: z.boolean().optional(),
  default: jsonSchema.optional(),
  choices: z.array(jsonSchema).optional(),
  description: z.string().optional(),
});
/** An input of a loop, or a field of a question's form. */
export type Input = z.infer<typeof inputSchema>;

const common = {
  id: z.string().optional(),
  when: z.union([z.string(), z.boolean()]).optional(),
  then: routeSchema.optional(),
};

const checkNode = z.strictObject({
  node: z.literal("deterministic_check"),
  ...common,
  check: z.enum(["equals", "not_equals", "contains", "matches", "greater_than", "less_than", "is_true"]),
  subject: jsonSchema,
  expected: jsonSchema.optional(),
  on_fail: routeSchema.optional(),
});

const questionNode = z.strictObject({
  node: z.literal("wait_human"),
  ...common,
  question: z.string(),
  audience: audienceSchema.optional(),
  timeout: durationSchema.optional(),
  on_timeout: routeSchema.optional(),
  on_reject: routeSchema.optional(),
  details: jsonSchema.optional(),
  fields: z.array(inputSchema).optional(),
  approvals: z.int().min(1).optional(),
});

const actionNode = z.strictObject({
  node: z.literal("invoke_action"),
  ...common,
  action: z.string(),
  args: z.union([jsonObjectSchema, z.string()]).optional(),
  timeout: durationSchema.optional(),
  retry: z.strictObject({ max_attempts: z.int().min(1).optional(), backoff: durationSchema.optional() }).optional(),
  idempotent: z.boolean().optional(),
  on_fail: routeSchema.optional(),
  on_reject: routeSchema.optional(),
  shadow_output: jsonSchema.optional(),
});

const modelNode = z.strictObject({
  node: z.literal("model"),
  ...common,
  role: modelRoleSchema.optional(),
  prompt: z.string(),
  system: z.string().optional(),
  output_schema: jsonObjectSchema.optional(),
  max_output_tokens: z.int().min(1).optional(),
  on_fail: routeSchema.optional(),
});

const forEachFields = z.strictObject({
  node: z.literal("for_each"),
  ...common,
  items: z.union([z.string(), z.array(jsonSchema)]),
  concurrency: z.int().min(1).max(16).optional(),
  max_items: z.int().min(1).optional(),
  on_fail: routeSchema.optional(),
});

const waitNode = z.strictObject({
  node: z.literal("wait"),
  ...common,
  for: durationSchema.optional(),
  until: z.string().optional(),
});

const endNode = z.strictObject({
  node: z.literal("complete_escalate"),
  ...common,
  outcome: z.enum(["complete", "escalate"]),
  reason: z.string().optional(),
  escalate_to: audienceSchema.optional(),
  output: jsonSchema.optional(),
});

const plainNodes = [checkNode, questionNode, actionNode, modelNode, waitNode, endNode] as const;

/** A node as its author wrote it. */
export type SpecNode = z.infer<(typeof plainNodes)[number]> | (z.infer<typeof forEachFields> & { nodes: SpecNode[] });
export type NodeKind = SpecNode["node"];

export const nodeSchema: z.ZodType<SpecNode, SpecNode> = z.discriminatedUnion("node", [
  ...plainNodes,
  forEachFields.extend({ nodes: z.array(z.lazy(() => nodeSchema)).min(1) }),
]);
