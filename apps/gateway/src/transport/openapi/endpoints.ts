import { eventSchema, type Operation, type OperationName, pathFields } from "@loopgate/spec";
import { isTool } from "../mcp/tools";
import { asSchema, type JsonSchema } from "../operations/json-schema";
import { type Components, pascalCase } from "./components";
import { problemReferences, type RefusalStatus } from "./problems";
import type { Content, Endpoint, Parameter } from "./types";

/** The first that matches a path names its section. They are shown in this order, and any others after them. */
export const sections: [name: string, paths: RegExp][] = [
  ["Discovery", /^\/v1\/(orient|skills)/],
  ["Loops", /^\/v1\/(loops(?!.*\/cases)|simulations|act$)|^\/hooks/],
  ["Cases", /\/cases/],
  ["Cards", /^\/v1\/(cards|inbox)/],
  ["Goals", /^\/v1\/(goal|simple-loop|learning|improvements)/],
  ["Actions", /^\/v1\/(actions|calls)/],
  ["Connections and models", /^\/v1\/(connection|models)/],
  ["Events", /^\/v1\/events/],
  ["People and keys", /^\/v1\/(people|keys|minds|sessions|password|consent)/],
];

export function sectionOf(path: string): string {
  return sections.find(([, paths]) => paths.test(path))?.[0] ?? pascalCase(path.split("/")[2] ?? "");
}

export const idempotencyKey: Parameter = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  description: "A repeat gets the first answer. The same key with another body is refused.",
  schema: { type: "string" },
};

export function describeOperation(name: OperationName, operation: Operation, components: Components): Endpoint {
  const { method, path, summary } = operation;
  const input = components.convert(operation.input, "input");
  const inPath = pathFields(operation);
  const hasBody = method === "POST" || method === "PUT";
  const isParameter = (field: string): boolean => !hasBody || [...inPath, ...(operation.query ?? [])].includes(field);
  const fields = Object.entries(input.properties ?? {});

  const parameters = fields
    .filter(([field]) => isParameter(field))
    .map(([field, subschema]): Parameter => {
      const { description, ...schema } = asSchema(subschema) ?? {};
      const required = input.required?.includes(field) ?? false;
      return { name: field, in: inPath.includes(field) ? "path" : "query", required, description, schema };
    });
  const properties = Object.fromEntries(fields.filter(([field]) => !isParameter(field)));
  const required = input.required?.filter((field) => !isParameter(field)) ?? [];
  const body = { ...input, properties, required: required.length ? required : undefined };
  const named = (suffix: string, schema: JsonSchema): Content => ({
    "application/json": { schema: schema.$ref ? schema : components.add(pascalCase(name) + suffix, schema) },
  });

  const content = named("Response", components.convert(operation.output, "output"));
  if (name === "list_events") content["text/event-stream"] = { schema: components.convert(eventSchema, "output") };
  return {
    operationId: name,
    tags: [sectionOf(path)],
    summary,
    description: describeAccess(name, operation),
    parameters: method === "POST" ? [...parameters, idempotencyKey] : parameters,
    ...(Object.keys(properties).length > 0 && {
      requestBody: { required: required.length > 0, content: named("Request", body) },
    }),
    responses: {
      [operation.status ?? 200]: { description: operation.status ? "Created." : "Done.", content },
      ...(name === "loop_compose" && { 200: { description: "This name and spec were composed before.", content } }),
      ...problemReferences(refusalsOf(name, operation)),
    },
  };
}

function describeAccess(name: OperationName, operation: Operation): string {
  const grant = name === "act" ? "Each act needs a grant of its own." : `Needs the grant \`${operation.grant}\`.`;
  return [grant, operation.personOnly && "For people only.", isTool(operation) && "Also an MCP tool."]
    .filter(Boolean)
    .join(" ");
}

function refusalsOf(name: OperationName, { method }: Operation): RefusalStatus[] {
  const ofWrites: RefusalStatus[] = method === "GET" ? [] : [409, 413];
  const ofCalls: RefusalStatus[] = /invoke|import/.test(name) ? [502] : [];
  return [400, 401, 403, 404, 422, 429, 500, 503, ...ofWrites, ...ofCalls];
}
