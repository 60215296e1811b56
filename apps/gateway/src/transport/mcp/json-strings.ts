import { isJsonObject, parseJson } from "@loopgate/spec";
import { alternativesOf, asSchema, type JsonSchema } from "../operations/json-schema";

/**
 * Some clients send an object or a list as JSON text. Such text is parsed only where the schema would take no string,
 * and what it yields is left as it is. Text that is no such JSON stays, for the operation's own check to refuse.
 */
export function parseJsonStrings(value: unknown, schema: JsonSchema | undefined): unknown {
  if (!schema) return value;
  const alternatives = alternativesOf(schema);
  const typed = (type: string): JsonSchema | undefined =>
    alternatives.find((alternative) => [alternative.type].flat().some((allowed) => allowed === type));

  if (typeof value === "string") {
    const takesText = typed("string") || alternatives.some((alternative) => alternative.type === undefined);
    return !takesText && (typed("object") || typed("array")) ? parseContainer(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => parseJsonStrings(item, asSchema(typed("array")?.items)));
  if (!isJsonObject(value)) return value;
  const { properties = {}, additionalProperties } = typed("object") ?? {};
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [
      field,
      parseJsonStrings(inner, asSchema(Object.hasOwn(properties, field) ? properties[field] : additionalProperties)),
    ]),
  );
}

function parseContainer(text: string): unknown {
  try {
    const parsed: unknown = parseJson(text);
    return typeof parsed === "object" && parsed !== null ? parsed : text;
  } catch {
    return text;
  }
}
