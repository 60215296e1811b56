import { isJsonObject, type Json, type JsonObject } from "../../json";

/**
 * An action's args schema as a model is offered it: one plain object, which is all that providers take, without the
 * fixed args. It may be looser than the action's own, which every call must still fit.
 */
export function offeredSchema(schema: JsonObject, fixed: readonly string[]): JsonObject {
  const properties = new Map<string, Json>();
  const required = new Set<Json>();
  const seen = new Set<Json>();
  const gather = (part: Json | undefined, binds: boolean): void => {
    if (!isJsonObject(part) || seen.has(part)) return;
    seen.add(part);
    for (const [name, field] of Object.entries(isJsonObject(part.properties) ? part.properties : {})) {
      const other = properties.get(name);
      properties.set(name, other === undefined || binds ? (other ?? field) : { anyOf: [other, field] });
    }
    for (const name of binds ? listAt(part.required) : []) required.add(name);
    for (const inner of [referredTo(part, schema), ...listAt(part.allOf)]) gather(inner, binds);
    for (const inner of [...listAt(part.anyOf), ...listAt(part.oneOf)]) gather(inner, false);
  };
  gather(schema, true);
  for (const name of fixed) {
    properties.delete(name);
    required.delete(name);
  }
  const kept = ["additionalProperties", "$defs", "definitions"].filter((keyword) => keyword in schema);
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.size > 0 && { required: [...required] }),
    ...Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword] ?? null])),
  };
}

function listAt(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

function referredTo({ $ref }: JsonObject, root: JsonObject): Json | undefined {
  const [, section = "", name = ""] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String($ref)) ?? [];
  const definitions = root[section];
  return isJsonObject(definitions) ? definitions[name] : undefined;
}
