import { z } from "zod";

export type Schema = z.ZodType;

/** The schema under any `optional`, `nullable`, default or `lazy`. */
export function coreOf(schema: Schema): Schema {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodLazy;
  return isWrapper ? coreOf(schema.unwrap() as Schema) : schema;
}

export function isRequired(schema: Schema): boolean {
  return !(schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault);
}

export function fieldsOf(schema: Schema): Record<string, Schema> {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

export function optionsOf(schema: Schema): Schema[] {
  return schema instanceof z.ZodUnion ? (schema.options as Schema[]) : [];
}

export function titleOf(schema: Schema): string | undefined {
  return coreOf(schema).meta()?.title;
}

/** The values of an enum or a literal. */
export function valuesOf(schema: Schema | undefined): unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? [...schema.values] : [];
}
