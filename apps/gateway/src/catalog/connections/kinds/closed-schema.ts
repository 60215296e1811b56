import { checkAgainstSchema, isJsonObject, type Json, type JsonObject, stringifyJson } from "@loopgate/spec";

/** What a maker can enforce, beyond types, choices and required fields. */
interface Enforcement {
  limits?: string[];
  /** It has no optional fields, so the model writes null for one that it leaves out. */
  requiresAll?: boolean;
}

const ENFORCED = ["type", "enum", "const", "required", "title"];

/**
 * The schema as a maker can enforce it: objects are closed, and other limits move into the description.
 * Undefined if it leaves a value open, or is built from others.
 */
export function closedSchema(schema: Json | undefined, maker: Enforcement = {}): JsonObject | undefined {
  if (!isJsonObject(schema) || !["type", "enum", "const"].some((keyword) => keyword in schema)) return undefined;
  if (["$ref", "anyOf", "oneOf", "allOf"].some((keyword) => keyword in schema)) return undefined;
  const { properties, items, additionalProperties, description, $schema: _dialect, ...rest } = schema;
  const isEnforced = ([keyword]: [string, Json]): boolean => [...ENFORCED, ...(maker.limits ?? [])].includes(keyword);
  const result = Object.fromEntries(Object.entries(rest).filter(isEnforced));
  const limits = Object.entries(rest).filter((entry) => !isEnforced(entry));
  const said = [description, limits.length > 0 && stringifyJson(Object.fromEntries(limits))].filter(Boolean);
  if (said.length > 0) result.description = said.join(" ");
  if ([schema.enum ?? schema.const].flat().every((choice) => typeof choice === "string")) result.type ??= "string";

  const types = [schema.type].flat();
  if (types.includes("array")) {
    const item = closedSchema(items, maker);
    if (!item) return undefined;
    result.items = item;
  }
  if (!types.includes("object")) return result;
  if (!isJsonObject(properties) || additionalProperties) return undefined;
  const fields: [string, Json][] = [];
  for (const [name, inner] of Object.entries(properties)) {
    const field = closedSchema(inner, maker);
    if (!field) return undefined;
    fields.push([name, maker.requiresAll && !isRequired(schema, name) ? { anyOf: [field, { type: "null" }] } : field]);
  }
  // Closing the object would make a required field that has no schema impossible.
  if (requiredOf(schema).some((name) => !Object.hasOwn(properties, String(name)))) return undefined;
  if (maker.requiresAll) result.required = Object.keys(properties);
  return { ...result, properties: Object.fromEntries(fields), additionalProperties: false };
}

/** Under `requiresAll`, a null in an optional field that cannot be null means that it was left out. */
export function withoutOmitted(value: Json, schema: Json | undefined): Json {
  if (!isJsonObject(schema)) return value;
  const { items, properties } = schema;
  if (Array.isArray(value)) return value.map((item) => withoutOmitted(item, items));
  if (!isJsonObject(value) || !isJsonObject(properties)) return value;
  const fields = Object.entries(value).flatMap(([name, inner]): [string, Json][] => {
    const field = properties[name];
    const mayBeOmitted = inner === null && isJsonObject(field) && !isRequired(schema, name);
    return mayBeOmitted && checkAgainstSchema(field, null, name).length > 0
      ? []
      : [[name, withoutOmitted(inner, field)]];
  });
  return Object.fromEntries(fields);
}

function requiredOf({ required }: JsonObject): Json[] {
  return Array.isArray(required) ? required : [];
}

function isRequired(schema: JsonObject, name: string): boolean {
  return requiredOf(schema).includes(name);
}
