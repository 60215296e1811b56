import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../json";
import { fieldsOf, isRequired, optionsOf, type Schema, valuesOf } from "../introspect";
import { commonNodeFields } from "../nodes";
import { listOf, quote, suggest } from "../words";
import type { Path, Report } from "./report";
import { formOf, unknownField, wrongValue } from "./shape-messages";

/**
 * Reports each place where a value misses its schema, and returns the rest of it with defaults filled in.
 * zod's own parse gives nothing back on failure and cannot say which branch of a union was meant.
 */
export function salvage(schema: Schema, value: unknown, path: Path, report: Report): unknown {
  if (value === undefined) {
    if (!isRequired(schema)) return schema.parse(undefined);
    report.error(path, `This field is required. Give it ${formOf(schema)}.`);
    return undefined;
  }
  if (schema instanceof z.ZodLazy || !isRequired(schema)) {
    return salvage((schema as z.ZodOptional<Schema>).unwrap(), value, path, report);
  }
  if (schema instanceof z.ZodObject && isJsonObject(value)) return salvageFields(fieldsOf(schema), value, path, report);
  if (schema instanceof z.ZodArray && Array.isArray(value)) return salvageList(schema, value, path, report);
  if (schema instanceof z.ZodUnion) return salvageUnion(schema, value, path, report);
  const { error } = schema.safeParse(value);
  if (!error) return value;
  if (!report.hasError(path)) report.error(path, wrongValue(schema, value, error.issues[0]));
  return undefined;
}

function salvageFields(fields: Record<string, Schema>, value: JsonObject, path: Path, report: Report): object {
  const known = Object.keys(fields);
  for (const key of Object.keys(value)) {
    if (!known.includes(key)) report.error([...path, key], unknownField(path, key, known));
  }
  const entries = Object.entries(fields).map(([key, field]) => [
    key,
    salvage(field, value[key], [...path, key], report),
  ]);
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

function salvageList(schema: z.ZodArray, value: unknown[], path: Path, report: Report): unknown[] | undefined {
  const [issue] = schema.clone({ ...schema.def, element: z.unknown() }).safeParse(value).error?.issues ?? [];
  if (!issue) return value.map((item, index) => salvage(schema.element as Schema, item, [...path, index], report));
  report.error(path, wrongValue(schema, value, issue));
  return undefined;
}

function salvageUnion(schema: z.ZodUnion, value: unknown, path: Path, report: Report): unknown {
  const options = optionsOf(schema);
  if (isJsonObject(value) && schema instanceof z.ZodDiscriminatedUnion)
    return salvageNode(options, value, path, report);
  if (isJsonObject(value) && options.every((option) => option instanceof z.ZodObject)) {
    return salvageByKey(schema, value, path, report);
  }
  const meant = options.find((option) =>
    option instanceof z.ZodArray ? Array.isArray(value) : option.safeParse(value).success,
  );
  if (meant) return salvage(meant, value, path, report);
  report.error(path, wrongValue(schema, value));
  return undefined;
}

function salvageNode(options: Schema[], value: JsonObject, path: Path, report: Report): object {
  const kinds = options.map((option) => String(valuesOf(fieldsOf(option).node)[0]));
  const meant = options[kinds.indexOf(value.node as string)];
  if (meant) return salvageFields(fieldsOf(meant), value, path, report);
  const cause = value.node === undefined ? 'A node says its kind in "node".' : `There is no node ${quote(value.node)}.`;
  report.error([...path, "node"], `${cause} ${suggest(typeof value.node === "string" ? value.node : "", kinds)}`);
  // Its id is kept, so that what refers to it is not refused as well.
  const common = Object.entries(value).filter(([key]) => Object.hasOwn(commonNodeFields, key));
  return salvageFields(commonNodeFields, Object.fromEntries(common), path, report);
}

/** Routes, triggers and rubrics: each branch has one required key that no other has. */
function salvageByKey(schema: z.ZodUnion, value: JsonObject, path: Path, report: Report): object | undefined {
  const branches = optionsOf(schema).map(fieldsOf);
  const allKeys = branches.flatMap((fields) => Object.keys(fields));
  const isOwn = (key: string): boolean => allKeys.indexOf(key) === allKeys.lastIndexOf(key);
  const tags = branches.map((fields) => Object.keys(fields).find(isOwn) ?? "");
  const given = tags.filter((tag) => value[tag] !== undefined);
  const meant = branches[tags.indexOf(given[0] ?? "")];
  if (meant && given.length === 1) return salvageFields(meant, value, path, report);
  const known = [...new Set(allKeys)];
  const strangers = Object.keys(value).filter((key) => !known.includes(key));
  for (const key of strangers) report.error([...path, key], unknownField(path, key, known));
  if (given.length > 1) report.error(path, `It has ${listOf(given.map(quote))}. Keep one of them.`);
  else report.error(path, `It must be ${formOf(schema)}.`);
  return undefined;
}
