import { z } from "zod";
import { efforts, modelRoleSchema } from "../loop/vocabulary";
import { defineOperation } from "./define";
import { deletedSchema, instantSchema, pageFields, pageOf } from "./shared";

const priceSchema = z.number().min(0).max(100_000).describe("US dollars for a million tokens.");

const routeSchema = z.strictObject({
  connection: z.string().describe("An openai or anthropic connection."),
  model: z.string().min(1).max(200),
  input_usd_per_mtok: priceSchema,
  output_usd_per_mtok: priceSchema,
  effort: z.enum(efforts).optional().describe("How long a reasoning model thinks. Default: the model's own."),
  max_output_tokens: z
    .int()
    .min(1)
    .max(10_000_000)
    .optional()
    .describe("For judges, and for nodes that set none. Thinking counts toward it. Default: 1024."),
});

export const modelRoleViewSchema = z
  .object({ role: modelRoleSchema, routes: z.array(routeSchema), updated_at: instantSchema })
  .meta({ title: "ModelRole" });
export type ModelRoleView = z.infer<typeof modelRoleViewSchema>;

export const modelOperations = {
  list_model_roles: defineOperation({
    method: "GET",
    path: "/v1/models",
    summary: "List the model roles that are set up, with their models and prices. Any other role uses fast's routes.",
    grant: "admin",
    input: z.strictObject(pageFields),
    output: pageOf(modelRoleViewSchema),
  }),
  put_model_role: defineOperation({
    method: "PUT",
    path: "/v1/models/{role}",
    summary: "Set a role's routes. They are tried in order: the next when one is down.",
    grant: "admin",
    input: z.strictObject({ role: modelRoleSchema, routes: z.array(routeSchema).max(10) }),
    output: modelRoleViewSchema,
  }),
  delete_model_role: defineOperation({
    method: "DELETE",
    path: "/v1/models/{role}",
    summary: "Remove a role's routes, so that it uses fast's.",
    grant: "admin",
    input: z.strictObject({ role: z.string() }),
    output: deletedSchema,
  }),
};
