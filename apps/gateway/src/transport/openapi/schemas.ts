import { type Html, html, prose } from "../../platform/html";
import { alternativesOf, asSchema, type JsonSchema } from "../operations/json-schema";
import { nameOf } from "./types";

export interface Field {
  name: string;
  schema: JsonSchema;
  required: boolean;
  /** Where it travels, unless that is the body. */
  place?: string;
}

export function fieldsOf({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: asSchema(schema) ?? {},
    required: required.includes(name),
  }));
}

/** A schema's type on one line, with links to the named ones. */
function typeOf(schema: JsonSchema): Html {
  const either = (types: Html[]): Html => html`${types.map((type, index) => html`${index > 0 && " | "}${type}`)}`;
  if (schema.$ref) return html`<a href="#schema-${nameOf(schema.$ref)}">${nameOf(schema.$ref)}</a>`;
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return either(values.map((value) => html`<span class="value">${JSON.stringify(value)}</span>`));
  if (schema.anyOf || schema.oneOf) {
    return either([
      ...new Map(
        alternativesOf(schema)
          .map(typeOf)
          .map((type) => [type.markup, type]),
      ).values(),
    ]);
  }
  if (schema.type === "array") return html`list of ${typeOf(asSchema(schema.items) ?? {})}`;
  const entries = asSchema(schema.additionalProperties);
  if (entries && !schema.properties) return html`map of ${typeOf(entries)}`;
  return html`${schema.format ?? [schema.type ?? "any"].flat().join(" | ")}`;
}

/** The unnamed objects in a schema, whose fields have no other place to be shown. */
function shapesIn(schema: JsonSchema): JsonSchema[] {
  return alternativesOf(schema).flatMap((alternative) => {
    const inner = asSchema(alternative.items) ?? asSchema(alternative.additionalProperties);
    if (fieldsOf(alternative).length > 0) return [alternative];
    return inner ? shapesIn(inner) : [];
  });
}

function boundsOf({ minimum, maximum, default: fallback }: JsonSchema): string {
  const bounds = [
    fallback !== undefined && `default ${JSON.stringify(fallback)}`,
    minimum !== undefined && `min ${minimum}`,
    maximum !== undefined && `max ${maximum}`,
  ];
  return bounds.filter(Boolean).join(", ");
}

export function fieldList(fields: Field[], isInput: boolean): Html {
  return html`<ul class="fields">${fields.map(({ name, schema, required, place }) => {
    const shapes = shapesIn(schema);
    return html`<li><div class="field"><code class="name">${name}</code><span class="type">${typeOf(schema)}</span>
      ${isInput && required && html`<span class="required">required</span>`}
      <span class="note">${[!isInput && !required && "optional", place, boundsOf(schema)].filter(Boolean).join(", ")}</span></div>
      ${schema.description && html`<p>${prose(schema.description)}</p>`}
      ${shapes.length > 0 && html`<details><summary>Fields of ${name}</summary>${shapeList(schema, isInput)}</details>`}</li>`;
  })}</ul>`;
}

export function shapeList(schema: JsonSchema, isInput: boolean): Html {
  const shapes = shapesIn(schema);
  if (shapes.length === 0) return html`<p class="type">${typeOf(schema)}</p>`;
  return html`${shapes.map((shape, index) => html`${index > 0 && html`<p class="note">or</p>`}${fieldList(fieldsOf(shape), isInput)}`)}`;
}
