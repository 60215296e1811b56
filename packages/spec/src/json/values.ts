import { charge, costOfBytes } from "../quota";
import { mark, markInText, unmarkInText, unmarkInValue } from "./long-numbers";

/** A whole number past 2^53 is a bigint, and no other number is. Read and write it with the functions below. */
export type Json = null | boolean | JsonNumber | string | Json[] | JsonObject;
export type JsonNumber = number | bigint;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `<` and `>` compare the two kinds exactly. Arithmetic does not mix them. */
export function isJsonNumber(value: unknown): value is JsonNumber {
  return typeof value === "number" || typeof value === "bigint";
}

/** A whole number in the one form that `Json` gives it. */
export function wholeNumber(value: bigint): JsonNumber {
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) ? rounded : value;
}

/** A double as it reads back from JSON text, where one from 2^53 to 10^21 is written as a whole number. */
export function asWritten(value: number): JsonNumber {
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size < 1e21 ? BigInt(String(value)) : value;
}

/** `JSON.parse` that keeps every digit of a whole number. */
export function parseJson<Value = Json>(text: string): Value {
  const marked = markInText(text);
  if (marked === text) return JSON.parse(text);
  try {
    return unmarkInValue(JSON.parse(marked));
  } catch {
    // Throws again, and points into the text as it was given.
    return JSON.parse(text);
  }
}

/** `JSON.stringify` that writes a bigint as its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    return unmarkInText(JSON.stringify(value, (_key, inner: unknown) => mark(inner), indent));
  }
}

/** JSON text with sorted keys: two values are deeply equal exactly when their canonical texts are. */
export function canonicalJson(value: unknown): string {
  const text = JSON.stringify(value, (_key, inner: unknown) =>
    isJsonObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : mark(inner),
  );
  // Sorting and copying make this several times dearer than plain JSON.
  charge(4 * costOfBytes(text?.length ?? 0));
  return text && unmarkInText(text);
}
