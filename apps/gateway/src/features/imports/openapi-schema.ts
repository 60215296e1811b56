import { isJsonObject, type Json, type JsonObject, quote } from "@loopgate/spec";

/** Says why one operation cannot be imported. */
export class Unsupported extends Error {}

const MAX_REFERENCE_CHAIN = 20;
const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const SUBSCHEMAS = /^(items|prefixItems|contains|additionalProperties|propertyNames|(all|any|one)Of|not|if|then|else)$/;
/** Whatever is not listed here or above says nothing about what is valid, and would only make the schema longer. */
const KEPT =
  /^(type|enum|const|format|pattern|required|dependentRequired|uniqueItems|multipleOf|description|default|(min|max)(imum|Length|Items|Properties|Contains)|exclusiveM(in|ax)imum)$/;

export function objectAt(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

function pointedAt(document: JsonObject, reference: string): Json {
  if (!reference.startsWith("#/")) {
    throw new Unsupported(`It refers to ${quote(reference)}, outside the document. Bundle the document into one file.`);
  }
  let found: Json | undefined = document;
  for (const escaped of reference.slice(2).split("/")) {
    const key = unescapePointer(escaped);
    found = found && typeof found === "object" && Object.hasOwn(found, key) ? (found as JsonObject)[key] : undefined;
  }
  if (found === undefined) throw new Unsupported(`It refers to ${quote(reference)}, which the document lacks.`);
  return found;
}

function unescapePointer(segment: string): string {
  const decoded = segment.replace(/(%[\da-f]{2})+/gi, (codes) =>
    Buffer.from(codes.replaceAll("%", ""), "hex").toString(),
  );
  return decoded.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** A path item, parameter or request body, which may be given by reference. */
export function resolved(document: JsonObject, value: Json | undefined): JsonObject {
  let found = objectAt(value);
  for (let followed = 0; typeof found.$ref === "string"; followed++) {
    if (followed === MAX_REFERENCE_CHAIN)
      throw new Unsupported(`Its reference ${quote(found.$ref)} leads in a circle.`);
    found = objectAt(pointedAt(document, found.$ref));
  }
  return found;
}

/** Turns the schemas of one operation into JSON Schema. What they refer to goes into `$defs` once, so cycles end. */
export class SchemaBundle {
  private readonly names = new Map<string, string>();

  constructor(private readonly document: JsonObject) {}

  convert(schema: Json | undefined): Json {
    if (!isJsonObject(schema)) return typeof schema === "boolean" ? schema : {};
    const entries = Object.entries(schema).flatMap(([keyword, value]): [string, Json][] => {
      if (keyword === "$ref" && typeof value === "string") return [[keyword, `#/$defs/${this.nameOf(value)}`]];
      if (SCHEMA_MAPS.includes(keyword)) {
        const inner = Object.entries(objectAt(value)).map(([name, each]) => [name, this.convert(each)]);
        return [[keyword, Object.fromEntries(inner)]];
      }
      if (!SUBSCHEMAS.test(keyword)) return KEPT.test(keyword) ? [[keyword, value]] : [];
      return [[keyword, Array.isArray(value) ? value.map((each) => this.convert(each)) : this.convert(value)]];
    });
    const result = withNumericBounds(Object.fromEntries(entries));
    const { required, ...rest } = result;
    // A read-only field is required only in replies.
    const isSent = (name: Json): boolean =>
      !resolved(this.document, objectAt(schema.properties)[String(name)]).readOnly;
    const sent = Array.isArray(required) ? { ...rest, required: [...new Set(required)].filter(isSent) } : rest;
    return schema.nullable === true ? orNull(sent) : sent;
  }

  /** Call it last. */
  definitions(): JsonObject {
    const entries: [string, Json][] = [];
    // Converting one may add more, which this loop then reaches too.
    for (const [reference, name] of this.names) entries.push([name, this.convert(pointedAt(this.document, reference))]);
    return Object.fromEntries(entries);
  }

  private nameOf(reference: string): string {
    const known = this.names.get(reference);
    if (known) return known;
    const component = /^#\/components\/schemas\/([A-Za-z][\w.-]*)$/.exec(reference)?.[1];
    const name = component ?? `_${this.names.size}`;
    this.names.set(reference, name);
    return name;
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
