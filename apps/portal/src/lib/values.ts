import { type Input, type Json, type JsonObject, parseJson, stringifyJson, wholeNumber } from "@loopgate/spec";

/** What has been typed into a form, by field name. A field that is not here is untouched. */
export type Edits = ReadonlyMap<string, string>;
export type Reading = { value: Json } | { error: string };

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether there is anything in it worth a heading. */
export function hasContent(value: Json | undefined): boolean {
  return value !== null && value !== undefined && (typeof value !== "object" || Object.keys(value).length > 0);
}

export function toText(type: Input["type"], value: Json | undefined): string {
  if (value === undefined) return "";
  return type !== "json" && typeof value === "string" ? value : stringifyJson(value, 2);
}

export function fromText(type: Input["type"], text: string): Reading {
  if (type === "string") return { value: text };
  if (type === "boolean") return { value: text === "true" };
  if (type === "number") {
    const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) && Number.isFinite(Number(text));
    if (!isNumber) return { error: "Enter a number, such as 12 or 7.5." };
    const whole = /^([-+]?\d+)\.?0*$/.exec(text.trim())?.[1];
    return { value: whole ? wholeNumber(BigInt(whole)) : Number(text) };
  }
  try {
    return { value: parseJson(text) };
  } catch {
    return { error: "This is not valid JSON. Look for a missing quote, comma or bracket." };
  }
}

/** The value that a field has before anyone types. Null is none. An own key only: a field may be named `constructor`. */
export function standingValue(field: Input, standing: JsonObject): Json | undefined {
  return Object.hasOwn(standing, field.name) ? (standing[field.name] ?? undefined) : undefined;
}

export interface FormReading {
  values: JsonObject;
  errors: ReadonlyMap<string, string>;
}

/** An untouched field keeps its standing value exactly, and an emptied one is left out. */
export function readForm(fields: readonly Input[], standing: JsonObject, edits: Edits): FormReading {
  const values = new Map<string, Json>();
  const errors = new Map<string, string>();
  for (const field of fields) {
    const text = edits.get(field.name);
    const kept = text === undefined ? standingValue(field, standing) : undefined;
    const reading = text ? fromText(field.type, text) : kept === undefined ? undefined : { value: kept };
    if (reading && "error" in reading) errors.set(field.name, reading.error);
    else if (reading) values.set(field.name, reading.value);
    else if (field.required && (text === "" || field.default === undefined)) errors.set(field.name, "This is needed.");
    else if (text === "" && field.type === "string" && field.default && !field.choices) values.set(field.name, "");
  }
  return { values: Object.fromEntries(values), errors };
}
