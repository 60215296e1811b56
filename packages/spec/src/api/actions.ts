import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { effectSchema } from "../loop/vocabulary";
import { defineOperation } from "./define";
import { actorSchema, deletedSchema, instantSchema, pageFields, pageOf } from "./shared";

export const ACTION_ID_LENGTH = 100;

const actionIdSchema = z
  .string()
  .max(ACTION_ID_LENGTH)
  .regex(/^[A-Za-z0-9][\w.-]*$/, "Use letters, digits, _, - and dots, starting with a letter or digit.");

const claimsSchema = z.object({
  effect: effectSchema,
  dry_run: z.boolean().describe("Whether it can show what it would do without doing it."),
  idempotent: z.boolean().describe("Whether a repeat under the same idempotency key is harmless."),
  cost_usd: z.number().min(0).max(1_000_000).describe("The price of one attempt."),
});
/** What is said of an action's behaviour, and cannot be checked by the gateway. */
export type ActionClaims = z.infer<typeof claimsSchema>;

const actionSourceSchema = z.enum(["built_in", "served", "pulled", "mcp", "openapi"]);
export type ActionSource = z.infer<typeof actionSourceSchema>;

export const actionSchema = z
  .object({
    action_id: z.string(),
    description: z.string(),
    ...claimsSchema.shape,
    args_schema: jsonObjectSchema,
    source: actionSourceSchema,
    connection: z.string().nullable(),
    connections: z.array(z.string()).optional().describe("For a built-in: the names that args.connection may take."),
    path: z.string().nullable(),
    confirmed: z.boolean().describe("Until an admin confirms it, it is irreversible, not idempotent, with no dry run."),
    claimed: claimsSchema.describe("What its donor or its import says. The fields beside this are what is in force."),
    donor: actorSchema.nullable(),
    revision: z.int().describe("Raised by every change."),
    updated_at: instantSchema.nullable(),
  })
  .meta({ title: "Action" });
export type ActionView = z.infer<typeof actionSchema>;

const importFields = {
  name: z.string().describe("An mcp connection, or the http connection that the OpenAPI document describes."),
  document: z.union([z.string(), jsonObjectSchema]).optional().describe("OpenAPI 3 or Swagger 2.0, as JSON or YAML."),
  document_url: z.string().max(2048).optional().describe("Where to fetch the document: a URL, or a path on base_url."),
};

const offerSchema = z.object({
  name: z.string().describe("What to pass in the names of import_actions."),
  action_id: z.string(),
  description: z.string(),
  claimed: claimsSchema,
  method: z.string().nullable(),
  path: z.string().nullable(),
  imported: z.boolean(),
  problem: z.string().nullable().describe("Why it cannot be imported."),
});

export const actionOperations = {
  list_actions: defineOperation({
    method: "GET",
    path: "/v1/actions",
    summary: "List the actions that a loop can call, each with its effect and the schema of its args.",
    grant: "read",
    input: z.strictObject({
      search: z.string().max(200).optional().describe("Words that the id or the description must all contain."),
      source: actionSourceSchema.optional(),
      connection: z.string().optional(),
      confirmed: z.boolean().optional(),
      ...pageFields,
    }),
    output: pageOf(actionSchema),
  }),
  get_action: defineOperation({
    method: "GET",
    path: "/v1/actions/{action_id}",
    summary: "Read one action.",
    grant: "read",
    input: z.strictObject({ action_id: z.string() }),
    output: actionSchema,
  }),
  invoke_action: defineOperation({
    method: "POST",
    path: "/v1/actions/{action_id}/invoke",
    summary: "Try an action outside any loop: a free read, or the dry run of a mutation. Anything else needs a loop.",
    grant: "operate_loops",
    input: z.strictObject({
      action_id: z.string(),
      args: jsonObjectSchema.default({}),
      dry_run: z.boolean().default(false),
    }),
    output: z.object({ output: jsonSchema }),
  }),
  donate_action: defineOperation({
    method: "PUT",
    path: "/v1/actions/{action_id}",
    summary:
      "Offer an action to loops, or replace your own. With connection and path the gateway posts each call there; " +
      "with neither, a worker claims its calls. An agent's claims count only once an admin confirms them.",
    grant: "donate_actions",
    input: z.strictObject({
      action_id: actionIdSchema,
      description: z.string().max(10_000).default(""),
      effect: effectSchema.default("irreversible"),
      args_schema: jsonObjectSchema.default({ type: "object" }).describe("A JSON Schema."),
      dry_run: claimsSchema.shape.dry_run.default(false),
      idempotent: claimsSchema.shape.idempotent.default(false),
      cost_usd: claimsSchema.shape.cost_usd.default(0),
      connection: z.string().optional().describe("An http connection."),
      path: z.string().max(2048).optional().describe("Appended to the connection's base_url."),
    }),
    output: actionSchema,
  }),
  list_dependent_loops: defineOperation({
    method: "GET",
    path: "/v1/dependent-loops",
    summary: "List the running loops that would be paused if an action, or the address of a connection, were changed.",
    grant: "admin",
    input: z.strictObject({ action_id: z.string().optional(), connection: z.string().optional() }),
    output: z.object({
      items: z.array(
        z.object({ loop_id: z.string(), name: z.string(), version: z.int(), actions: z.array(z.string()) }),
      ),
    }),
  }),
  confirm_action: defineOperation({
    method: "POST",
    path: "/v1/actions/{action_id}/confirm",
    summary: "Put an action's claims in force. A field that is given corrects the claim.",
    grant: "admin",
    input: z.strictObject({
      action_id: z.string(),
      ...claimsSchema.partial().shape,
      revision: z.int().optional().describe("The revision that you looked at. A later one is refused."),
    }),
    output: actionSchema,
  }),
  delete_action: defineOperation({
    method: "DELETE",
    path: "/v1/actions/{action_id}",
    summary: "Withdraw an action that you donated. Approved loops that use it are paused.",
    grant: "donate_actions",
    input: z.strictObject({ action_id: z.string() }),
    output: deletedSchema,
  }),
  preview_import: defineOperation({
    method: "POST",
    path: "/v1/connections/{name}/import/preview",
    summary: "List the tools of an MCP server, or the operations of an OpenAPI document. It stores nothing.",
    grant: "admin",
    input: z.strictObject(importFields),
    output: z.object({ items: z.array(offerSchema) }),
  }),
  import_actions: defineOperation({
    method: "POST",
    path: "/v1/connections/{name}/import",
    summary: "Import the chosen tools or operations as <connection>.<name>. Their claims wait for confirm_action.",
    grant: "admin",
    input: z.strictObject({
      ...importFields,
      names: z.array(z.string()).min(1).max(2000).describe("The pick, from preview_import."),
    }),
    output: z.object({
      items: z.array(actionSchema),
      skipped: z.array(z.object({ name: z.string(), problem: z.string() })).describe("Picked, but not importable."),
    }),
  }),
};
