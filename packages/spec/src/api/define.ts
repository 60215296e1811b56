import type { z } from "zod";
import type { Grant } from "./shared";

/** One operation. REST routes, the OpenAPI document, MCP tools, the SDK and the portal's types are made from these. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** `{name}` is a field of the input. */
  path: string;
  /** For agents as well as people: it is the tool's description. */
  summary: string;
  grant: Grant;
  /** Agents get `person_required`, whatever their grants. */
  personOnly?: true;
  /** Keeps it out of MCP. Admin and person-only operations are never tools. */
  tool?: false;
  /** The status of a success; 200 if unset. */
  status?: 201;
  /** Fields of a POST or PUT that travel in the query. For GET and DELETE all do, but those in the path. */
  query?: readonly string[];
  /** Path, query and body fields, as one flat object. */
  input: Input;
  output: Output;
}

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

export function pathFields(operation: Pick<Operation, "path">): string[] {
  return Array.from(operation.path.matchAll(/\{(\w+)\}/g), (match) => match[1] as string);
}
