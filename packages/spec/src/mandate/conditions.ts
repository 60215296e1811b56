import { canonicalJson, isJsonNumber, isJsonObject, type Json } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import { ExpressionError } from "../loop/templates/error";
import { matchesPattern } from "../loop/templates/pattern";
import { quote, shorten } from "../loop/words";
import { decides, itemsOf, valuesAt } from "./arg-path";
import type { Allowance, Condition } from "./schema";
import type { SentCall } from "./sent-call";
import { describeTests, describeValue } from "./words";

const FREE_HEADERS = ["content-type", "accept"];

/** Why a call does not meet a condition. Undefined if it does. */
export function whyUnmet(condition: Condition, call: SentCall): string | undefined {
  const { arg } = condition;
  const values = valuesAt(call, arg);
  const allowed = (): string => `and the mandate allows ${shorten(describeTests(condition), 200)}`;
  if (typeof values === "string") return `${values}, ${allowed()}`;
  for (const value of values) {
    if (Array.isArray(value) && value.length === 0) return `${arg} is an empty list, ${allowed()}`;
    if (passes(condition, value)) continue;
    const items = itemsOf(value);
    const failed = items.find((item) => !passes(condition, item));
    if (failed === undefined) continue;
    const verb = items.length > 1 || values.length > 1 ? "includes" : "is";
    return `${arg} ${verb} ${describeFailed(condition, failed)}, ${allowed()}`;
  }
  return undefined;
}

function describeFailed(condition: Condition, value: Json): string {
  const isBounded = condition.at_least !== undefined || condition.at_most !== undefined;
  if (isBounded && !isJsonNumber(value)) return `${quote(value)}, which is no number`;
  if (isJsonNumber(value) && value < 0 && floorOf(condition) === 0)
    return `${describeValue(value)}, which is below zero`;
  return shorten(describeValue(value), 120);
}

/** A refund of -5,000 is not "up to 50". */
export function floorOf({ at_least, at_most, equals, one_of }: Condition): number | undefined {
  return at_least ?? (at_most !== undefined && equals === undefined && !one_of ? 0 : undefined);
}

function passes(condition: Condition, value: Json): boolean {
  const { equals, one_of, at_most, matches } = condition;
  const least = floorOf(condition);
  if (value === null) return false;
  if (equals !== undefined && !isSame(equals, value)) return false;
  if (one_of && !choicesIn(one_of).has(canonicalJson(value))) return false;
  if (least !== undefined && !(isJsonNumber(value) && value >= least)) return false;
  if (at_most !== undefined && !(isJsonNumber(value) && value <= at_most)) return false;
  return matches === undefined || (typeof value === "string" && matchesWhole(value, matches));
}

const choices = new WeakMap<Json[], Set<string>>();

/** A long list of values may be held against a long list of choices. */
function choicesIn(list: Json[]): Set<string> {
  const known = choices.get(list) ?? new Set(list.map(canonicalJson));
  choices.set(list, known);
  return known;
}

function isSame(a: Json, b: Json): boolean {
  return typeof a === "object" ? canonicalJson(a) === canonicalJson(b) : a === b;
}

export function wholePattern(pattern: string): string {
  return `^(?:${pattern})$`;
}

function matchesWhole(text: string, pattern: string): boolean {
  try {
    return matchesPattern(text, wholePattern(pattern));
  } catch (error) {
    // A text that is too long to match is in doubt.
    if (error instanceof ExpressionError) return false;
    throw error;
  }
}

export function meets({ action, where = [] }: Allowance, call: SentCall): boolean {
  return action === call.action && where.every((condition) => whyUnmet(condition, call) === undefined);
}

/** A request's query parameters and headers can change what it does, so they are never free. */
export function unnamedParameters({ where = [] }: Allowance, { action, args }: SentCall): string[] {
  if (!actionTraitsOf(action).isRequest) return [];
  const namesIn = (group: Json | undefined): string[] => (isJsonObject(group) ? Object.keys(group) : []);
  const headers = namesIn(args.headers).filter((name) => !FREE_HEADERS.includes(name));
  const paths = [...namesIn(args.query).map((name) => `query.${name}`), ...headers.map((name) => `headers.${name}`)];
  return paths.filter((path) => !where.some(({ arg }) => decides(action, arg, path)));
}
