import { type Json, type JsonObject, quote } from "@loopgate/spec";
import { Unsupported } from "./openapi-references";

const FORM = "application/x-www-form-urlencoded";
const DELIMITED: Record<string, string> = { ssv: "spaceDelimited", pipes: "pipeDelimited" };

export function isSwagger(document: JsonObject): boolean {
  return document.openapi === undefined && /^2(\.0)?$/.test(String(document.swagger));
}

/** A Swagger 2.0 operation's parameters, as OpenAPI 3 writes them. Its schemas and references need no change. */
export function fromSwagger(
  written: JsonObject[],
  consumes: Json | undefined,
): { declared: JsonObject[]; requestBody: JsonObject } {
  // An operation's own replace those of its path.
  const all = [
    ...new Map(written.map((each) => [each.in === "body" ? "body" : `${each.in} ${each.name}`, each])).values(),
  ];
  const types = Array.isArray(consumes) ? consumes.map(String) : [];
  const body = all.find((each) => each.in === "body");
  const form = all.filter((each) => each.in === "formData");
  return {
    declared: all
      .filter((each) => each !== body && each.in !== "formData")
      .map((each) => ({ ...each, schema: schemaOf(each), ...styleOf(each) })),
    requestBody: body ? bodyOf(body, types) : form.length > 0 ? formOf(form, types) : {},
  };
}

/** A parameter is its own schema. What means nothing to a schema is dropped later. */
function schemaOf({ required: _required, ...parameter }: JsonObject): JsonObject {
  return parameter;
}

function styleOf({ name, type, collectionFormat = "csv", in: place }: JsonObject): JsonObject {
  if (type !== "array") return {};
  const isQuery = place === "query" || place === "formData";
  if (collectionFormat === "csv") return { explode: false };
  if (isQuery && collectionFormat === "multi") return { explode: true };
  if (isQuery && Object.hasOwn(DELIMITED, String(collectionFormat))) {
    return { style: DELIMITED[String(collectionFormat)] ?? null, explode: false };
  }
  throw new Unsupported(`Its list ${quote(name)} is written as ${quote(collectionFormat)}, which an action cannot do.`);
}

function bodyOf({ schema = {}, required = false }: JsonObject, types: string[]): JsonObject {
  const offered = types.length > 0 ? types : ["application/json"];
  return { required, content: Object.fromEntries(offered.map((type) => [type, { schema }])) };
}

function formOf(fields: JsonObject[], types: string[]): JsonObject {
  const byName = (describe: (field: JsonObject) => Json): JsonObject =>
    Object.fromEntries(fields.map((field) => [String(field.name), describe(field)]));
  const required = fields.filter((field) => field.required === true).map(({ name }) => String(name));
  const offers = (type: string): boolean => types.some((each) => each.startsWith(type));
  const isMultipart = fields.some(({ type }) => type === "file") || (offers("multipart/") && !offers(FORM));
  const media = { schema: { type: "object", properties: byName(schemaOf), required }, encoding: byName(styleOf) };
  return { required: required.length > 0, content: { [isMultipart ? "multipart/form-data" : FORM]: media } };
}
