import { type Act, actGrants, type Operation, type OperationName, operations } from "@loopgate/spec";
import type { Tool, ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Principal } from "../../platform/access/principal";
import { type JsonSchema, toJsonSchema } from "../operations/json-schema";
import { viewSchema } from "./view";

export function isTool({ tool, personOnly, grant }: Operation): boolean {
  return tool !== false && !personOnly && grant !== "admin";
}

/** Whether calling it again, to see more of its answer, changes nothing. */
export function isReadOnly(name: OperationName): boolean {
  return (
    operations[name].method === "GET" ||
    ["loop_simulate", "preview_revision", "invoke_action", "try_mandate"].includes(name)
  );
}

const schemas = new Map<OperationName, JsonSchema>();

/** The operation's input, without what costs an agent tokens and tells it nothing. */
export function inputSchemaOf(name: OperationName): JsonSchema {
  const known = schemas.get(name);
  if (known) return known;
  const { input }: Operation = operations[name];
  const offered = isReadOnly(name) ? z.object({ ...input.shape, ...viewSchema.shape }) : input;
  const schema = toJsonSchema(offered, "input", (node) => {
    delete node.title;
    if (node.additionalProperties === false) delete node.additionalProperties;
    if (node.maxLength !== undefined && node.maxLength >= 1000) delete node.maxLength;
    if (node.minLength === 1) delete node.minLength;
  });
  if (name === "get_case") schema.required = schema.required?.filter((field) => field !== "loop_id");
  schemas.set(name, schema);
  return schema;
}

function annotationsOf(name: OperationName): ToolAnnotations {
  const { method }: Operation = operations[name];
  const openWorldHint = ["invoke_action", "start_case"].includes(name);
  if (isReadOnly(name)) return { readOnlyHint: true, openWorldHint };
  const destructiveHint = method === "DELETE" || method === "PUT" || name === "act" || name === "start_case";
  return { readOnlyHint: false, destructiveHint, openWorldHint, ...(method !== "POST" && { idempotentHint: true }) };
}

function describe(name: OperationName, inputSchema = inputSchemaOf(name)): Tool {
  const description = operations[name].summary;
  return { name, description, inputSchema: inputSchema as Tool["inputSchema"], annotations: annotationsOf(name) };
}

/** `act` with only the acts that the caller may use, or nothing if there are none. */
function describeAct({ grants }: Principal): Tool[] {
  const acts = (Object.keys(actGrants) as Act[]).filter((act) => grants.includes(actGrants[act]));
  if (acts.length === 0) return [];
  const schema = inputSchemaOf("act");
  const {
    cancel_open_cases: _cancel,
    waive: _waive,
    reviewed: _reviewed,
    ask_again: _askAgain,
    ...forEveryone
  } = schema.properties ?? {};
  const fields = grants.includes("manage_loops") ? schema.properties : forEveryone;
  return [describe("act", { ...schema, properties: { ...fields, action: { type: "string", enum: acts } } })];
}

export function toolsFor(principal: Principal): Tool[] {
  return (Object.entries(operations) as [OperationName, Operation][])
    .filter(([, operation]) => isTool(operation) && principal.grants.includes(operation.grant))
    .flatMap(([name]) => (name === "act" ? describeAct(principal) : describe(name)));
}
