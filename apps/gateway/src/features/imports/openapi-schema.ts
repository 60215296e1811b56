import { canonicalJson, isJsonObject, type Json, type JsonObject } from "@loopgate/spec";
import { isKept } from "./openapi-keywords";
import { objectAt, pointedAt, Unsupported } from "./openapi-references";

const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const SUBSCHEMAS = /^(items|prefixItems|contains|additionalProperties|propertyNames|(all|any|one)Of|not|if|then|else)$/;
/** These describe the same value as the schema that has them. */
const SAME_VALUE = /^((all|any|one)Of|then|else)$/;
const MOST_PARTS = 1000;
const MOST_DEFINITIONS = 10_000;

/** Turns the schemas of one operation into JSON Schema. What they refer to goes into `$defs` once, so cycles end. */
export class SchemaBundle {
  /** By reference, and by the fields that are read-only where it is used. */
  private readonly used = new Map<string, { name: string; reference: string; readOnly: string[] }>();

  constructor(private readonly document: JsonObject) {}

  /** A read-only field is required only in replies. `inherited` are those that the schemas beside this one mark so. */
  convert(schema: Json | undefined, inherited: string[] = []): Json {
    if (!isJsonObject(schema)) return typeof schema === "boolean" ? schema : {};
    const required = this.requiredIn(schema);
    const marked = new Set<Json>(required.length > 0 ? [...inherited, ...this.readOnlyIn(schema)] : []);
    const readOnly = [...new Set(required.filter((name) => marked.has(name)))] as string[];
    const entries = Object.entries(schema).flatMap(([keyword, value]): [string, Json][] => {
      if (keyword === "$ref" && typeof value === "string")
        return [[keyword, `#/$defs/${this.nameOf(value, readOnly)}`]];
      if (SCHEMA_MAPS.includes(keyword)) {
        const inner = Object.entries(objectAt(value)).map(([name, each]) => [name, this.convert(each)]);
        return [[keyword, Object.fromEntries(inner)]];
      }
      if (SUBSCHEMAS.test(keyword)) return this.subschemas(keyword, value, SAME_VALUE.test(keyword) ? readOnly : []);
      if (!isKept(keyword, value)) return [];
      return [
        [keyword, keyword === "required" ? [...new Set(value as Json[])].filter((name) => !marked.has(name)) : value],
      ];
    });
    const result = withNumericBounds(Object.fromEntries(entries));
    return schema.nullable === true ? orNull(result) : result;
  }

  /** Call it last. */
  definitions(): JsonObject {
    const entries: [string, Json][] = [];
    // Converting one may add more, which this loop then reaches too.
    for (const { name, reference, readOnly } of this.used.values()) {
      if (entries.length > MOST_DEFINITIONS) throw new Unsupported(`It refers to over ${MOST_DEFINITIONS} schemas.`);
      entries.push([name, this.convert(pointedAt(this.document, reference), readOnly)]);
    }
    return Object.fromEntries(entries);
  }

  private subschemas(keyword: string, value: Json, readOnly: string[]): [string, Json][] {
    const takesList = /Of$|^prefixItems$/.test(keyword);
    if (!Array.isArray(value)) return takesList ? [] : [[keyword, this.convert(value, readOnly)]];
    const list = value.map((each) => this.convert(each, readOnly));
    // A list under `items` is the older way to write `prefixItems`.
    return list.length > 0 && (takesList || keyword === "items") ? [[takesList ? keyword : "prefixItems", list]] : [];
  }

  /** A schema, and all that it takes in by reference or under the given keywords. */
  private partsOf(schema: Json | undefined, keywords: RegExp): JsonObject[] {
    const parts = new Set([objectAt(schema)]);
    for (const part of parts) {
      if (parts.size > MOST_PARTS) break;
      if (typeof part.$ref === "string") parts.add(objectAt(pointedAt(this.document, part.$ref)));
      const inner = Object.keys(part).flatMap((keyword) => (keywords.test(keyword) ? part[keyword] : []));
      for (const each of inner.filter(isJsonObject)) parts.add(each);
    }
    return [...parts];
  }

  private requiredIn(schema: Json): Json[] {
    return this.partsOf(schema, SAME_VALUE).flatMap(({ required }) => (Array.isArray(required) ? required : []));
  }

  private readOnlyIn(schema: Json): string[] {
    return this.partsOf(schema, /^allOf$/)
      .flatMap((part) => Object.entries(objectAt(part.properties)))
      .filter(([, field]) => this.partsOf(field, /^allOf$/).some((part) => part.readOnly === true))
      .map(([name]) => name);
  }

  private nameOf(reference: string, inherited: string[]): string {
    const own = inherited.length > 0 ? this.readOnlyIn(pointedAt(this.document, reference)) : [];
    const required = inherited.length > 0 ? this.requiredIn({ $ref: reference }) : [];
    const readOnly = inherited.filter((name) => required.includes(name) && !own.includes(name)).sort();
    const key = canonicalJson([reference, readOnly]);
    const component = readOnly.length === 0 && /^#\/components\/schemas\/([A-Za-z][\w.-]*)$/.exec(reference)?.[1];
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
