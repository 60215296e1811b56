import { canonicalJson, isJsonObject, type Json, type JsonObject } from "@loopgate/spec";
import { isKept } from "./openapi-keywords";
import { objectAt, pointedAt, Unsupported } from "./openapi-references";
import { isSwagger } from "./swagger";

const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const SUBSCHEMAS = /^(items|prefixItems|contains|additionalProperties|propertyNames|(all|any|one)Of|not|if|then|else)$/;
/** These describe the same value as the schema that has them. */
const SAME_VALUE = ["allOf", "anyOf", "oneOf", "then", "else"];
/** For one operation. Schemas that take each other in could otherwise keep the gateway busy for minutes. */
const MOST_STEPS = 200_000;

/** Turns the schemas of one operation into JSON Schema. What they refer to goes into `$defs` once, so cycles end. */
export class SchemaBundle {
  /** By reference, and by the fields that are read-only where it is used. */
  private readonly used = new Map<string, { name: string; reference: string; readOnly: Json[] }>();
  private steps = 0;

  private readonly namedSchema: RegExp;

  constructor(private readonly document: JsonObject) {
    this.namedSchema = isSwagger(document)
      ? /^#\/definitions\/([A-Za-z][\w.-]*)$/
      : /^#\/components\/schemas\/([A-Za-z][\w.-]*)$/;
  }

  /** A read-only field is required only in replies. `inherited` are those that the schemas beside this one mark so. */
  convert(schema: Json | undefined, inherited: Json[] = []): Json {
    if (!isJsonObject(schema)) return typeof schema === "boolean" ? schema : {};
    const readOnly = this.readOnlyIn(schema, inherited);
    const entries = Object.entries(schema).flatMap(([keyword, value]): [string, Json][] => {
      if (keyword === "$ref" && typeof value === "string")
        return [[keyword, `#/$defs/${this.nameOf(value, readOnly)}`]];
      if (SCHEMA_MAPS.includes(keyword)) {
        const inner = Object.entries(objectAt(value)).map(([name, each]) => [name, this.convert(each)]);
        return [[keyword, Object.fromEntries(inner)]];
      }
      if (SUBSCHEMAS.test(keyword))
        return this.subschemas(keyword, value, SAME_VALUE.includes(keyword) ? readOnly : []);
      if (!isKept(keyword, value)) return [];
      return [
        [
          keyword,
          keyword === "required" ? [...new Set(value as Json[])].filter((name) => !readOnly.includes(name)) : value,
        ],
      ];
    });
    const result = withNumericBounds(Object.fromEntries(entries));
    return schema.nullable === true || schema["x-nullable"] === true ? orNull(result) : result;
  }

  /** Call it last. */
  definitions(): JsonObject {
    const entries: [string, Json][] = [];
    // Converting one may add more, which this loop then reaches too.
    for (const { name, reference, readOnly } of this.used.values()) {
      entries.push([name, this.convert(pointedAt(this.document, reference), readOnly)]);
    }
    return Object.fromEntries(entries);
  }

  private subschemas(keyword: string, value: Json, readOnly: Json[]): [string, Json][] {
    const takesList = /Of$|^prefixItems$/.test(keyword);
    if (!Array.isArray(value)) return takesList ? [] : [[keyword, this.convert(value, readOnly)]];
    const list = value.map((each) => this.convert(each, readOnly));
    // A list under `items` is the older way to write `prefixItems`.
    return list.length > 0 && (takesList || keyword === "items") ? [[takesList ? keyword : "prefixItems", list]] : [];
  }

  /** A schema, and all that it takes in by reference or under the given keywords. */
  private partsOf(schema: Json | undefined, keywords: string[]): JsonObject[] {
    const parts = new Set([objectAt(schema)]);
    for (const part of parts) {
      this.step(1);
      if (typeof part.$ref === "string") parts.add(objectAt(pointedAt(this.document, part.$ref)));
      for (const each of keywords.flatMap((keyword) => part[keyword] ?? [])) if (isJsonObject(each)) parts.add(each);
    }
    return [...parts];
  }

  /** Of the fields that a schema or its parts require, those that are read-only. */
  private readOnlyIn(schema: Json, inherited: Json[]): Json[] {
    const required = new Set(this.partsOf(schema, SAME_VALUE).flatMap((part) => part.required ?? []));
    if (required.size === 0) return [];
    const parts = this.partsOf(schema, ["allOf"]);
    this.step((required.size * (parts.length + inherited.length)) / 16);
    const isMarked = (field: Json | undefined): boolean =>
      isJsonObject(field) && this.partsOf(field, ["allOf"]).some((part) => part.readOnly === true);
    return [...required].filter(
      (name) => inherited.includes(name) || parts.some((part) => isMarked(objectAt(part.properties)[String(name)])),
    );
  }

  private step(count: number): void {
    this.steps += count;
    if (this.steps > MOST_STEPS) throw new Unsupported("Its schemas are too many, or take each other in too often.");
  }

  private nameOf(reference: string, inherited: Json[]): string {
    // A schema needs a copy of its own only where it requires a field that another one marks.
    const among = (names: Json[]): Json[] => (inherited.length > 0 ? this.readOnlyIn({ $ref: reference }, names) : []);
    const own = new Set(among([]));
    const readOnly = among(inherited).filter((name) => !own.has(name));
    const key = canonicalJson([reference, readOnly]);
    const component = readOnly.length === 0 && this.namedSchema.exec(reference)?.[1];
    const use = this.used.get(key) ?? { name: component || `_${this.used.size}`, reference, readOnly };
    this.used.set(key, use);
    return use.name;
  }
}

/** OpenAPI 3.0 says `minimum: 1, exclusiveMinimum: true`. */
function withNumericBounds(schema: JsonObject): JsonObject {
  for (const [bound, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    const [limit, flag] = [schema[bound], schema[exclusive]];
    if (flag === true && limit !== undefined) schema[exclusive] = limit;
    else if (typeof flag === "boolean") delete schema[exclusive];
  }
  return schema;
}

function orNull(schema: JsonObject): JsonObject {
  const isComposed = ["$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in schema);
  if (isComposed || typeof schema.type !== "string") return { anyOf: [schema, { type: "null" }] };
  const choices = Array.isArray(schema.enum) && { enum: [...new Set([...schema.enum, null])] };
  return { ...schema, type: [schema.type, "null"], ...choices };
}
