import { problemSchema, refusalStatus } from "@loopgate/spec";
import { z } from "zod";
import type { Components } from "./components";
import type { Response } from "./types";

const refusals = {
  400: ["Malformed", "The request cannot be read."],
  401: ["Unauthenticated", "The key is missing, unknown or revoked."],
  403: ["Forbidden", "The caller may not do this."],
  404: ["NotFound", "There is no such thing in the caller's Mind."],
  409: ["Conflict", "The present state forbids it."],
  413: ["TooLarge", "The body is over 1 MiB."],
  422: ["Invalid", "The input is wrong. `errors` lists each fault."],
  429: ["RateLimited", "Too many requests. `Retry-After` says when to come back."],
  500: ["Internal", "The gateway failed."],
  502: ["ActionFailed", "The outside service failed."],
  503: ["Unavailable", "The gateway cannot serve now. Try again."],
} as const;
export type RefusalStatus = keyof typeof refusals;

const problemDetailsSchema = z
  .object({
    status: z.int(),
    code: z.string().describe("What to branch on. Codes may be added."),
    title: z.string(),
    detail: z.string().describe("What to do next."),
    errors: z.array(problemSchema).optional().describe("A path reads `spec.nodes[1].timeout`."),
  })
  .meta({ title: "Problem" });

export function problemResponses(components: Components): Record<string, Response> {
  const content = { "application/problem+json": { schema: components.convert(problemDetailsSchema, "output") } };
  return Object.fromEntries(
    Object.entries(refusals).map(([status, [name, meaning]]) => {
      const codes = Object.entries(refusalStatus).flatMap(([code, sent]) => (sent === Number(status) ? code : []));
      return [name, { description: `${meaning} Code: ${codes.map((code) => `\`${code}\``).join(", ")}.`, content }];
    }),
  );
}

export function problemReferences(statuses: RefusalStatus[]): Record<string, { $ref: string }> {
  return Object.fromEntries(
    statuses.map((status) => [status, { $ref: `#/components/responses/${refusals[status][0]}` }]),
  );
}
