import { z } from "zod";
import { defineOperation } from "./define";
import { grantSchema } from "./shared";

const querySchema = z.string().max(8192).describe("The query of the address at which the client sent the person here.");

export const assistantOperations = {
  get_consent_request: defineOperation({
    method: "GET",
    path: "/v1/consent-request",
    summary: "Read what an assistant's OAuth request asks of the caller. It stores nothing.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({ query: querySchema }),
    output: z.object({
      client_name: z.string().describe("The client's own word, which nobody has checked."),
      client_host: z.string().nullable().describe("Where its metadata document is. Null if it registered itself."),
      returns_to: z.string(),
      is_local: z.boolean().describe("Whether it returns to a program on the person's own computer."),
      grants: z.array(grantSchema).describe("Those that it asks for, and that an agent of the caller's can hold."),
    }),
  }),
  answer_consent_request: defineOperation({
    method: "POST",
    path: "/v1/consents",
    summary: "Allow or deny an assistant's OAuth request. Allowing it makes an agent's key that works only on /mcp.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      query: querySchema,
      allow: z.boolean(),
      grants: z.array(grantSchema).optional().describe("Fewer than were asked for. read is always among them."),
    }),
    output: z.object({ redirect_url: z.string().describe("Takes the answer to the client.") }),
  }),
};
