import { z } from "zod";
import { connectionKindNames } from "../loop/connections";
import { defineOperation } from "./define";
import { oauthSettingsSchema, oauthViewSchema } from "./oauth";
import { deletedSchema, instantSchema, pageFields, pageOf } from "./shared";

const nameSchema = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "Use up to 64 letters, digits, _, - and dots, starting with a letter or digit.")
  .refine((name) => name !== "queue", 'The name "queue" stands for the inbox in a spec. Choose another.');

const secretSchema = z.string().min(1).max(8192);

const connectionKindSchema = z.enum(connectionKindNames);

export const connectionSchema = z
  .object({
    name: z.string(),
    kind: connectionKindSchema,
    base_url: z.string().describe("Without its secret parts."),
    header_names: z.array(z.string()),
    secrets_set: z.array(z.enum(["api_key", "signing_secret", "username", "password"])),
    direct_reads: z.boolean(),
    graphql_path: z.string().nullable(),
    from: z.string().nullable(),
    allow_plain_login: z.boolean(),
    oauth: oauthViewSchema.nullable(),
    warnings: z.array(z.string()),
    created_at: instantSchema,
    updated_at: instantSchema,
  })
  .meta({ title: "Connection" });
export type ConnectionView = z.infer<typeof connectionSchema>;

export const connectionOperations = {
  list_connections: defineOperation({
    method: "GET",
    path: "/v1/connections",
    summary: "List the connections to outside services, without their secrets.",
    grant: "admin",
    input: z.strictObject({ kind: connectionKindSchema.optional(), ...pageFields }),
    output: pageOf(connectionSchema),
  }),
  get_connection: defineOperation({
    method: "GET",
    path: "/v1/connections/{name}",
    summary: "Read a connection, without its secrets.",
    grant: "admin",
    input: z.strictObject({ name: z.string() }),
    output: connectionSchema,
  }),
  put_connection: defineOperation({
    method: "PUT",
    path: "/v1/connections/{name}",
    summary: "Create or replace a connection. A new base_url pauses the approved loops that call actions over it.",
    grant: "admin",
    input: z.strictObject({
      name: nameSchema,
      kind: connectionKindSchema,
      base_url: z.string().max(2048).describe("http(s)://…, smtp(s)://host:port or postgres://host:port/database."),
      headers: z
        .record(z.string(), z.string().max(8192).nullable())
        .optional()
        .describe("Sent with every request. Their values are secrets."),
      api_key: secretSchema.nullish().describe("Sent as a bearer token, or as x-api-key to anthropic."),
      signing_secret: secretSchema.nullish().describe("Signs what the gateway posts, as Standard Webhooks."),
      username: secretSchema.nullish().describe("With password: an SMTP or database login, or Basic authentication."),
      password: secretSchema.nullish(),
      oauth: oauthSettingsSchema.nullish(),
      direct_reads: z
        .boolean()
        .default(false)
        .describe("Lets invoke_action run http.get, graphql.query or sql.query here, outside any loop."),
      graphql_path: z
        .string()
        .trim()
        .min(1)
        .max(2048)
        .nullish()
        .describe(
          'For http: where under base_url GraphQL is posted, or "/" for base_url itself. Left out, it stays as it was while the address does.',
        ),
      from: z.string().max(320).nullish().describe("For smtp: the sender's address."),
      allow_plain_login: z
        .boolean()
        .optional()
        .describe(
          "For smtp: sends the password even if another machine offers no STARTTLS. Left out, it stays as it was while the address does, and is otherwise false.",
        ),
      keep_secrets: z
        .boolean()
        .default(false)
        .describe(
          "Keeps each stored secret and header that is left out; null removes one. kind and base_url must stay as shown.",
        ),
    }),
    output: connectionSchema,
  }),
  delete_connection: defineOperation({
    method: "DELETE",
    path: "/v1/connections/{name}",
    summary:
      "Remove a connection. Refused with in_use while an action, a model role, a notification channel or an approved loop names it.",
    grant: "admin",
    input: z.strictObject({ name: z.string() }),
    output: deletedSchema,
  }),
  test_connection: defineOperation({
    method: "POST",
    path: "/v1/connections/{name}/test",
    summary: "Check that a connection can be reached and accepts its credentials. It changes nothing there.",
    grant: "admin",
    input: z.strictObject({ name: z.string() }),
    output: z.object({ ok: z.boolean(), detail: z.string(), duration_ms: z.int() }),
  }),
};
