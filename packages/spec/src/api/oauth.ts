import { z } from "zod";
import { defineOperation } from "./define";

const oauthGrantSchema = z.enum(["client_credentials", "authorization_code"]);
const addressSchema = z.string().trim().min(1).max(2048);

export const oauthSettingsSchema = z
  .strictObject({
    grant: oauthGrantSchema.describe("With authorization_code, an admin then presses Connect in the portal."),
    token_url: addressSchema.nullish().describe("An mcp connection that leaves it out asks its server."),
    authorize_url: addressSchema.nullish().describe("For authorization_code."),
    client_id: z.string().trim().min(1).max(2048).nullish().describe("An mcp connection without one registers itself."),
    client_secret: z.string().trim().min(1).max(8192).nullish(),
    scopes: z.union([z.array(z.string().max(512)).max(200), z.string().max(8192)]).optional(),
    params: z
      .record(z.string().min(1).max(64), z.string().max(2048))
      .optional()
      .describe("More that the provider wants when access is asked for, such as audience. They are no secrets."),
  })
  .describe("For http and mcp: the gateway gets its own bearer tokens, by OAuth 2.");
export type OAuthInput = z.infer<typeof oauthSettingsSchema>;

export const oauthViewSchema = z.object({
  grant: oauthGrantSchema,
  token_url: z.string().nullable(),
  authorize_url: z.string().nullable(),
  client_id: z.string().nullable(),
  has_client_secret: z.boolean(),
  scopes: z.array(z.string()),
  params: z.record(z.string(), z.string()),
  connected: z.boolean().describe("False until an admin has connected it, and again once the provider refuses it."),
});
export type OAuthView = z.infer<typeof oauthViewSchema>;

export const oauthOperations = {
  start_connecting: defineOperation({
    method: "POST",
    path: "/v1/connections/{name}/authorizations",
    summary: "Connect an OAuth connection: get a token, or the address at which a person consents to one.",
    grant: "admin",
    personOnly: true,
    input: z.strictObject({ name: z.string() }),
    output: z.object({
      consent_url: z.string().nullable().describe("Open it in a browser. Null if the connection needs no consent."),
    }),
  }),
  finish_connecting: defineOperation({
    method: "POST",
    path: "/v1/connection-authorizations",
    summary: "Hand over the provider's answer to start_connecting. Calls that waited for the connection then go on.",
    grant: "admin",
    personOnly: true,
    input: z.strictObject({
      query: z.string().max(16_384).describe("The query of the address that the provider sent the browser back to."),
    }),
    output: z.object({ name: z.string() }),
  }),
};
