import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A zod schema as JSON Schema, less the keywords that say nothing. `adjust` may edit each subschema in place. */
export function toJsonSchema(
  schema: z.ZodType,
  io: "input" | "output",
  adjust: (node: JsonSchema) => void = () => {},
): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ jsonSchema: node }) {
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (JSON.stringify(node.propertyNames) === '{"type":"string"}') delete node.propertyNames;
      if (JSON.stringify(node.additionalProperties) === "{}") delete node.additionalProperties;
      if (node.format) delete node.pattern;
      adjust(node);
    },
  });
  return converted;
}

/** The schemas of which a value must fit one. */
export function alternativesOf(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ?? [schema];
}

/** A subschema may also be `true`, `false` or a tuple's list. */
export function asSchema(subschema: unknown): JsonSchema | undefined {
  return typeof subschema === "object" && subschema && !Array.isArray(subschema)
    ? (subschema as JsonSchema)
    : undefined;
}
