import type { ModelRequest, Usage } from "@loopgate/engine";
import type { JsonObject, ToolCall } from "@loopgate/spec";
import { type Json, stringifyJson } from "@loopgate/spec";
import { z } from "zod";
import type { Attempt } from "../attempt";
import type { OpenConnection } from "../connection";
import type { HttpRequest } from "../outbound";
import { requireOk, send } from "../request";
import type { ConnectionDescriptor } from "./descriptor";

/** The ways in which servers of one format differ. */
export interface Dialect {
  /** Whether the server is given the schema to enforce. If not, the model is only told of it. */
  enforcesSchema: boolean;
  tokenLimit: "max_tokens" | "max_completion_tokens";
  /** It is OpenAI's own server. A compatible one may refuse a field that it does not know. */
  isOpenAi: boolean;
}

export interface Completion {
  text: string;
  ending: "finished" | "truncated" | "refused" | "misfit";
  usage: Usage | undefined;
  calls?: ToolCall[];
  /** What must be sent back with those calls, such as signed thinking. */
  echo?: Json | undefined;
}

/** A connection that speaks one maker's HTTP format. */
export interface ModelDescriptor extends ConnectionDescriptor {
  request(connection: OpenConnection, request: ModelRequest, dialect: Dialect): HttpRequest;
  /** Undefined if the body is no answer in this format. */
  read(body: Json | undefined): Completion | undefined;
  /** Undoes in an answer what `request` changed in the schema that was enforced. */
  restore?(output: Json, schema: JsonObject): Json;
}

/** The list of models is free, and needs the key. */
export async function testModelList(attempt: Attempt, url: URL, headers: Record<string, string> = {}): Promise<string> {
  requireOk(attempt, await send(attempt, { method: "GET", url, headers }));
  return "It accepted the request for its list of models.";
}

export const tokenCount = z.int().min(0);

export function systemText({ system, outputSchema, conversation }: ModelRequest, schemaIsEnforced: boolean): string {
  const told = outputSchema && !schemaIsEnforced;
  const lead = conversation ? "Once you need no more tools, answer" : "Answer";
  const instruction =
    told && `${lead} with nothing but JSON that fits this JSON Schema: ${stringifyJson(outputSchema)}`;
  return [system, instruction].filter(Boolean).join("\n\n");
}
