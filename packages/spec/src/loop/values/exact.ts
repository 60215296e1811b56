// ajv knows only doubles. It is given a copy with its long numbers rounded, and these keywords read the original.
import type { FuncKeywordDefinition } from "ajv";
import type { DataValidationCxt } from "ajv/dist/types";
import { canonicalJson, type Json, type JsonNumber, type JsonObject } from "../../json";

/** `this` in a keyword. */
export interface Validation {
  /** The whole value, as it was given. */
  value: Json;
  references: number;
}

const originals = new WeakMap<object, Json>();

/** A value with no bigint is returned as it is. */
export function rounded(value: Json): Json {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value;
  const given = Object.values(value);
  const inner = given.map(rounded);
  if (inner.every((item, index) => item === given[index])) return value;
  const copy = Array.isArray(value)
    ? inner
    : Object.fromEntries(Object.keys(value).map((key, index) => [key, inner[index] ?? null]));
  originals.set(copy, value);
  return copy;
}

/** A field of a rounded object or list, as it was. */
export function exactField(holder: object, key: string | number): Json {
  return ((originals.get(holder) ?? holder) as JsonObject)[key] ?? null;
}

function exactData(validation: Validation, data: Json, place: DataValidationCxt | undefined): Json {
  if (typeof data === "object" && data !== null) return originals.get(data) ?? data;
  if (typeof data !== "number" || Math.abs(data) <= Number.MAX_SAFE_INTEGER) return data;
  return place?.parentData ? exactField(place.parentData, place.parentDataProperty) : validation.value;
}

/** `testFor` is given the keyword's value once, and gives the test of a value. */
function keyword<Setting, Data>(
  name: string,
  type: "number" | "array" | undefined,
  message: (setting: Setting) => string,
  testFor: (setting: Setting) => (data: Data) => boolean,
): FuncKeywordDefinition {
  return {
    keyword: name,
    type,
    errors: false,
    error: { message: ({ parentSchema = {} }) => message(exactField(parentSchema, name) as Setting) },
    compile(_rounded, parentSchema) {
      const test = testFor(exactField(parentSchema, name) as Setting);
      return function (this: Validation, data, place) {
        return test(exactData(this, data, place) as Data);
      };
    },
  };
}

function bound(
  name: string,
  relation: string,
  holds: (data: JsonNumber, limit: JsonNumber) => boolean,
): FuncKeywordDefinition {
  const message = (limit: JsonNumber): string => `must be ${relation} ${limit}`;
  return keyword(name, "number", message, (limit) => (data: JsonNumber) => holds(data, limit));
}

function isOneOf(allowed: Json[]): (data: Json) => boolean {
  if (allowed.length === 0) throw new Error("enum must have non-empty array");
  const texts = new Set(allowed.map(canonicalJson));
  // Or a large value would be written out for each list of plain choices that it meets.
  const takesNested = allowed.some(isNested);
  return (data) => (takesNested || !isNested(data)) && texts.has(canonicalJson(data));
}

function isNested(value: Json): boolean {
  return typeof value === "object" && value !== null;
}

/** In decimal digits, as both were written: 19.99 is a multiple of 0.01, which division of doubles denies. */
function isMultiple(data: JsonNumber, step: JsonNumber): boolean {
  const [a, b] = [decimalOf(data), decimalOf(step)];
  const scaled = ({ digits, power }: typeof a): bigint => digits * 10n ** BigInt(power - Math.min(a.power, b.power));
  return scaled(a) % scaled(b) === 0n;
}

function decimalOf(value: JsonNumber): { digits: bigint; power: number } {
  const [mantissa = "", power = "0"] = String(value).split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), power: Number(power) - fraction.length };
}

export function exactKeywords(): FuncKeywordDefinition[] {
  return [
    bound("minimum", "at least", (data, limit) => data >= limit),
    bound("maximum", "at most", (data, limit) => data <= limit),
    bound("exclusiveMinimum", "more than", (data, limit) => data > limit),
    bound("exclusiveMaximum", "less than", (data, limit) => data < limit),
    keyword(
      "multipleOf",
      "number",
      (step: JsonNumber) => `must be a multiple of ${step}`,
      (step) => (data: JsonNumber) => isMultiple(data, step),
    ),
    keyword("enum", undefined, () => "must be one of its values", isOneOf),
    keyword(
      "const",
      undefined,
      () => "must be its value",
      (only: Json) => isOneOf([only]),
    ),
    // ajv's own also compares every pair of objects.
    keyword(
      "uniqueItems",
      "array",
      () => "must not repeat an item",
      (unique: boolean) => (items: Json[]) => !unique || new Set(items.map(canonicalJson)).size === items.length,
    ),
  ];
}
