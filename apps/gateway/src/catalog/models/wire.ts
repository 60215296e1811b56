import type { ModelRequest, Usage } from "@loopgate/engine";
import { type Json, stringifyJson } from "@loopgate/spec";
import { z } from "zod";
import type { OpenConnection } from "../connections/connection";
import type { HttpRequest } from "../connections/outbound";

/** The ways in which servers of one format differ. */
export interface Dialect {
  /** Whether the server is given the schema to enforce. If not, the model is only told of it. */
  enforcesSchema: boolean;
  tokenLimit: "max_tokens" | "max_completion_tokens";
}

export interface Completion {
  text: string;
  ending: "finished" | "truncated" | "refused";
  usage: Usage | undefined;
}

/** A maker's HTTP format. */
export interface Wire {
  request(connection: OpenConnection, request: ModelRequest, dialect: Dialect): HttpRequest;
  /** Undefined if the body is no answer in this format. */
  read(body: Json | undefined): Completion | undefined;
  /** A free request that needs the key. */
  listModels(connection: OpenConnection): HttpRequest;
}

export const tokenCount = z.int().min(0);

export function systemText({ system, outputSchema }: ModelRequest, schemaIsEnforced: boolean): string {
  const told = outputSchema && !schemaIsEnforced;
  const instruction = told && `Answer with nothing but JSON that fits this JSON Schema: ${stringifyJson(outputSchema)}`;
  return [system, instruction].filter(Boolean).join("\n\n");
}
