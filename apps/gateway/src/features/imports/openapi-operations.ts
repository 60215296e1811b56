import { type Json, type JsonObject, quote } from "@loopgate/spec";
import type { OpenApiBinding, OpenApiParameter } from "../../catalog/actions/action";
import type { OpenConnection } from "../../catalog/connections/connection";
import type { Candidate } from "./candidate";
import { describeBody } from "./openapi-body";
import { objectAt, resolved, Unsupported } from "./openapi-references";
import { SchemaBundle } from "./openapi-schema";
import { fromSwagger, isSwagger } from "./swagger";

const METHODS = ["get", "head", "post", "put", "patch", "delete"];
const GATEWAY_HEADERS = ["accept", "content-type", "content-length", "authorization", "idempotency-key"];

type Target = Pick<OpenConnection, "name" | "base" | "headers">;

/** Every operation of a document. Its `servers`, `basePath` and `security` are ignored: the connection says those. */
export function* operationCandidates(document: JsonObject, connection: Target): Generator<Candidate> {
  for (const [path, given] of Object.entries(objectAt(document.paths)).filter(([key]) => key.startsWith("/"))) {
    const item = pathItem(document, given);
    for (const method of METHODS.filter((each) => each in item)) {
      yield candidateOf(document, connection, { path, method: method.toUpperCase(), item }, objectAt(item[method]));
    }
  }
}

function pathItem(document: JsonObject, given: Json): JsonObject {
  try {
    return resolved(document, given);
  } catch {
    return objectAt(given);
  }
}

function candidateOf(
  document: JsonObject,
  connection: Target,
  { path, method, item }: { path: string; method: string; item: JsonObject },
  operation: JsonObject,
): Candidate {
  const isRead = method === "GET" || method === "HEAD";
  const binding: OpenApiBinding = {
    source: "openapi",
    connection: connection.name,
    method,
    // Some documents tell two operations on one path apart by a fragment.
    path: path.replace(/#.*/, ""),
    parameters: [],
    contentType: null,
  };
  const texts = [operation.summary, operation.description].filter((text) => typeof text === "string" && text);
  const candidate: Candidate = {
    name: (typeof operation.operationId === "string" && operation.operationId) || `${method.toLowerCase()} ${path}`,
    description: texts.join("\n\n") || `${method} ${path}`,
    args_schema: {},
    binding,
    claimed: {
      effect: isRead ? "read_only" : "irreversible",
      idempotent: method !== "POST" && method !== "PATCH",
      dry_run: !isRead,
      cost_usd: 0,
    },
  };
  try {
    const written = [item.parameters, operation.parameters]
      .flatMap((list) => (Array.isArray(list) ? list : []))
      .map((each) => resolved(document, each));
    const { declared, requestBody } = isSwagger(document)
      ? fromSwagger(written, operation.consumes ?? document.consumes)
      : { declared: written, requestBody: operation.requestBody };
    const parameters = parametersOf(binding.path, declared, connection);
    const body = isRead ? {} : resolved(document, requestBody);
    const { args_schema, ...how } = describeArgs(document, method, parameters, body);
    return { ...candidate, args_schema, binding: { ...binding, ...how } };
  } catch (error) {
    // Whatever is wrong with one operation, the others are still offered.
    const { message } = error as Error;
    return { ...candidate, problem: error instanceof Unsupported ? message : `It cannot be read: ${message}.` };
  }
}

/** Those that a caller supplies. An operation's own replace its path's, and a placeholder needs no declaration. */
function parametersOf(path: string, declared: JsonObject[], { base, headers }: Target): JsonObject[] {
  const placeholders = Array.from(path.matchAll(/\{([^}]+)\}/g), ([, name = ""]) => ({ name, in: "path" }));
  const all = new Map(
    [...placeholders, ...declared].map((each): [string, JsonObject] => [`${each.in} ${each.name}`, each]),
  );
  return [...all.values()].filter(({ name: given, in: place, required }) => {
    const name = String(given);
    if (place === "cookie" && required && !headers.cookie) {
      throw new Unsupported(`It needs the cookie ${quote(name)}. Put a cookie header on the connection.`);
    }
    if (place === "header") return ![...GATEWAY_HEADERS, ...Object.keys(headers)].includes(name.toLowerCase());
    return place === "path" || (place === "query" && !base.searchParams.has(name));
  });
}

/** The args are flat: a field for each parameter, and `body`. */
function describeArgs(
  document: JsonObject,
  method: string,
  declared: JsonObject[],
  body: JsonObject,
): Pick<OpenApiBinding, "parameters" | "contentType"> & { args_schema: JsonObject } {
  const bundle = new SchemaBundle(document);
  const fields = new Map<string, Json>();
  const required: string[] = [];
  const { schema: bodySchema, ...sending } = describeBody(method, body, bundle);
  const parameters = declared.map((parameter): OpenApiParameter => {
    const [name, place] = [String(parameter.name), parameter.in as OpenApiParameter["in"]];
    const arg = fields.has(name) || (name === "body" && bodySchema) ? `${place}_${name}` : name;
    const [media] = Object.values(objectAt(parameter.content));
    const schema = objectAt(bundle.convert(parameter.schema ?? objectAt(media).schema));
    const { description } = parameter;
    fields.set(arg, typeof description === "string" ? { ...schema, description } : schema);
    if (parameter.required === true || place === "path") required.push(arg);
    const style = media ? "json" : String(parameter.style ?? (place === "query" ? "form" : "simple"));
    return { arg, name, in: place, style, explode: Boolean(parameter.explode ?? style === "form") };
  });
  if (bodySchema) {
    fields.set("body", bodySchema);
    if (body.required === true) required.push("body");
  }
  const $defs = bundle.definitions();
  const args_schema = { type: "object", properties: Object.fromEntries(fields), required, additionalProperties: false };
  return {
    parameters,
    ...sending,
    args_schema: Object.keys($defs).length > 0 ? { ...args_schema, $defs } : args_schema,
  };
}
