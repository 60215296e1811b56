import type { Allowance, Condition, Json, Limit, Mandate } from "@loopgate/spec";
import { fromText, type Reading } from "../../../lib/values";

// A mandate as it is being typed. A row keeps what it was read from until it is edited, so opening and saving changes nothing.

export type ValueType = "string" | "number" | "boolean";
export type Test = "at_most" | "at_least" | "between" | "equals" | "one_of" | "matches";

export interface ConditionRow {
  key: number;
  arg: string;
  /** Null if the fields cannot show it. It can then only be kept or removed. */
  test: Test | null;
  text: string;
  /** The upper bound of `between`. */
  upTo: string;
  /** Of the arg's values, if that is known. `"5"` is not 5. */
  type: ValueType | undefined;
  untouched?: Condition | undefined;
}

export interface LimitRow {
  key: number;
  text: string;
  /** Empty for a count of calls. */
  of: string;
  each: string;
  per: string;
}

export interface AllowanceRow {
  key: number;
  action: string;
  where: ConditionRow[];
  limits: LimitRow[];
}

export interface Form extends Omit<Mandate, "allow" | "starters"> {
  allow: AllowanceRow[];
  starters: string[];
}

let lastKey = 0;

export function conditionRow(arg: string, type: ValueType | undefined, more?: Partial<ConditionRow>): ConditionRow {
  return { key: ++lastKey, arg, type, test: type === "number" ? "at_most" : "equals", text: "", upTo: "", ...more };
}

export function limitRow(more?: Partial<LimitRow>): LimitRow {
  return { key: ++lastKey, text: "", of: "", each: "", per: "1d", ...more };
}

export function allowanceRow({ action, where = [], limits = [] }: Allowance): AllowanceRow {
  const toRow = ({ calls, total, of = "", each = "", per }: Limit): LimitRow =>
    limitRow({ text: String(total ?? calls), of, each, per });
  return { key: ++lastKey, action, where: where.map(rowOfCondition), limits: limits.map(toRow) };
}

export function formOf(mandate: Mandate): Form {
  return { ...mandate, allow: mandate.allow.map(allowanceRow), starters: [mandate.starters].flat() };
}

export function typeOf(value: Json | undefined): ValueType | undefined {
  const type = typeof value === "bigint" ? "number" : typeof value;
  return type === "string" || type === "number" || type === "boolean" ? type : undefined;
}

function rowOfCondition(condition: Condition): ConditionRow {
  const { arg, ...tests } = condition;
  const { equals, one_of, at_least, at_most, matches } = tests;
  const row = (test: Test | null, type?: ValueType, text?: unknown, upTo = ""): ConditionRow =>
    conditionRow(arg, type, { test, text: String(text ?? ""), upTo, untouched: condition });
  const given = Object.entries(tests).flatMap(([name, value]) => (value === undefined ? [] : name));
  const shape = given.sort().join();
  if (shape === "at_most" || shape === "at_least") return row(shape, "number", at_most ?? at_least);
  if (shape === "at_least,at_most") return row("between", "number", at_least, String(at_most));
  const values = one_of ?? [matches ?? equals];
  const type = typeOf(values[0]);
  const fits = (value: Json | undefined): boolean =>
    typeOf(value) === type && !(one_of ? /^$|^\s|\s$|[,\n]/ : /^$|^\s|\s$|\n/).test(String(value));
  return given.length === 1 && type && values.every(fits) ? row(shape as Test, type, values.join(", ")) : row(null);
}

type Read<Value> = { value: Value } | { error: string };
const EMPTY = { error: "" };

function readNumber(text: string): Read<number> {
  if (text.trim() === "") return EMPTY;
  // Some phones' number pads have only a comma. Before three digits it could as well mark thousands.
  const reading = fromText("number", text.trim().replace(/^(-?\d+),(\d{1,2})$/, "$1.$2"));
  return "error" in reading ? { error: "Enter digits alone, such as 1000 or 7.5." } : { value: Number(reading.value) };
}

function readValue(type: ValueType | undefined, given: string): Reading {
  const text = given.trim();
  if (text === "") return EMPTY;
  const isYesOrNo = /^(true|false)$/i.test(text);
  if (type === "boolean" && !isYesOrNo) return { error: "Enter true or false." };
  const guessed = isYesOrNo ? "boolean" : /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text) ? "number" : "string";
  const taken = type ?? guessed;
  return fromText(taken, taken === "boolean" ? text.toLowerCase() : text);
}

function all<Value>(readings: Read<Value>[]): Read<Value[]> {
  const values = readings.flatMap((reading) => ("value" in reading ? [reading.value] : []));
  return readings.find((reading) => "error" in reading) ?? { value: values };
}

function then<From, To>(reading: Read<From>, make: (value: From) => To): Read<To> {
  return "error" in reading ? reading : { value: make(reading.value) };
}

/** An error with no words is a field that is not filled in yet. */
export function readCondition({ untouched, test, text, upTo, type, ...row }: ConditionRow): Read<Condition> {
  if (untouched) return { value: untouched };
  const arg = row.arg.trim();
  if (arg === "" || text.trim() === "" || test === null) return EMPTY;
  if (test === "matches") return { value: { arg, matches: text.trim() } };
  if (test === "equals") return then(readValue(type, text), (equals) => ({ arg, equals }));
  if (test === "between") {
    return then(all([text, upTo].map(readNumber)), ([at_least, at_most]) => ({ arg, at_least, at_most }));
  }
  if (test !== "one_of") return then(readNumber(text), (bound) => ({ arg, [test]: bound }));
  const choices = text.split(",").filter((choice) => choice.trim() !== "");
  return choices.length === 0
    ? EMPTY
    : then(all(choices.map((one) => readValue(type, one))), (one_of) => ({ arg, one_of }));
}

export function readLimit({ text, of, each, per }: LimitRow): Read<Limit> {
  const most = readNumber(text);
  if ("error" in most) return most;
  if (most.value < 0) return { error: "Enter a number from zero up." };
  if (!of && !Number.isInteger(most.value)) return { error: "Calls are counted in whole numbers." };
  return { value: { ...(of ? { total: most.value, of } : { calls: most.value }), ...(each && { each }), per } };
}

/** Undefined while any field is empty or wrong. */
export function readForm({ allow, starters, ...rest }: Form): Mandate | undefined {
  const allowances = allow.map(({ action, where, limits }): Read<Allowance> => {
    const [conditions, caps] = [all(where.map(readCondition)), all(limits.map(readLimit))];
    return "error" in caps ? caps : then(conditions, (value) => ({ action, where: value, limits: caps.value }));
  });
  const read = all(allowances);
  if ("error" in read || starters.length === 0) return undefined;
  return { ...rest, allow: read.value, starters: starters.length === 1 ? (starters[0] as string) : starters };
}
