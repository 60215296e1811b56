import { z } from "zod";
import { goalStartSchema } from "../goal/contract";
import type { JsonObject } from "../json";
import type { CatalogAction } from "./catalog";

export interface BuiltInAction extends CatalogAction {
  dry_run: boolean;
}

export const memoryLimits = { keyCharacters: 512, valueBytes: 256 * 1024, keys: 100_000, bytes: 64 * 1024 * 1024 };

function fields(properties: JsonObject, required: string[]): JsonObject {
  return { type: "object", properties, required, additionalProperties: false };
}

const scalar = ["string", "number", "boolean", "null"];

const requestFields: JsonObject = {
  connection: { type: "string", description: "The name of an http connection. It cannot be a template." },
  path: { type: "string", description: "Appended to the connection's base_url, such as /orders/7." },
  query: {
    type: "object",
    description: "Encoded for you. A list repeats its name, and null leaves it out.",
    additionalProperties: { type: [...scalar, "array"], items: { type: scalar } },
  },
  headers: { type: "object", additionalProperties: { type: scalar } },
};

const methods = ["POST", "PUT", "PATCH", "DELETE", "GET"];
const memoryKey: JsonObject = { type: "string", minLength: 1, maxLength: memoryLimits.keyCharacters };
const read = { effect: "read_only", idempotent: true, dry_run: false, cost_usd: 0 } as const;
const mutation = { effect: "irreversible", idempotent: false, dry_run: false, cost_usd: 0 } as const;

/** The actions that every Mind has. */
export const builtInActions: readonly BuiltInAction[] = [
  {
    ...read,
    action_id: "http.get",
    description:
      "GET from an http connection. Gives {status, headers, body}, with JSON parsed. " +
      "A status outside 2xx fails the step, which keeps that output.",
    args_schema: fields(requestFields, ["connection"]),
  },
  {
    ...mutation,
    dry_run: true,
    action_id: "http.send",
    description:
      "Send a request that changes something to an http connection. Gives {status, headers, body}. " +
      "Its dry run gives the request, unsent.",
    args_schema: fields(
      {
        ...requestFields,
        method: { enum: [...methods, ...methods.map((method) => method.toLowerCase())], default: "POST" },
        body: { description: "A string is sent as it is. Anything else as JSON, or as a form if content-type asks." },
      },
      ["connection"],
    ),
  },
  {
    ...mutation,
    action_id: "notify.send",
    description: "Send plain text to Slack or by email. Gives {sent: true}.",
    args_schema: fields(
      {
        connection: { type: "string", description: "The name of a slack or smtp connection. It cannot be a template." },
        to: {
          type: ["string", "array"],
          items: { type: "string" },
          description: "Email addresses, or a Slack channel. A Slack webhook needs none.",
        },
        subject: { type: "string" },
        text: { type: "string" },
      },
      ["connection", "text"],
    ),
  },
  {
    ...read,
    action_id: "memory.get",
    description: "Read what an earlier case of this workflow remembered. Gives {value}, which is null if unset.",
    args_schema: fields({ key: memoryKey }, ["key"]),
  },
  {
    ...read,
    action_id: "memory.set",
    description:
      "Remember a value for later cases of this workflow; null forgets it. Shadow and active cases remember apart. " +
      "Gives {value}.",
    args_schema: fields({ key: memoryKey, value: { description: "Any JSON." } }, ["key", "value"]),
  },
  {
    ...mutation,
    idempotent: true,
    action_id: "goal.run",
    description:
      "Start a goal for the owner's agents to take up, and wait as long as the case may. Gives the goal once it is " +
      "done. A cancelled goal fails the step, and a case that ends first drops its goal.",
    args_schema: z.toJSONSchema(goalStartSchema, { io: "input" }) as JsonObject,
  },
];
