import { canonicalJson, type Json } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import { hasTemplate } from "../loop/templates/syntax";
import { itemsAt, leafPaths } from "./arg-path";
import { unnamedParameters, whyUnmet } from "./conditions";
import { type Condition, mandateLimits } from "./schema";
import type { SentCall } from "./sent-call";

const FEW_CHOICES = 5;
const MANY_CHOICES = 50;
const SHORT_TEXT = 60;
const ARGS_CONSIDERED = 100;

/** Args that say where a call goes. They are always bound. */
const DESTINATION = /^(connection|method|path|to|query\..+|headers\.(?!content-type$|accept$).+)$/s;
/** Args that name a thing. The next call names another, and a bound on such a number means nothing. */
const IDENTIFIER = /(^|[._])(ids?|uuid|key|ref|number|no|order|issue|ticket|invoice|customer|user)$|[a-z]I[dD]s?$/;
/** Args that hold prose, which is worded anew from one revision to the next. */
const PROSE = /(^|[._])(text|subject|title|note|comment|message|description|summary|body)$/;
/** A part of a path such as v2, v1beta or oauth2. */
const NAME_WITH_DIGIT = /^v\d\w*$|^[a-z]{2,}\d$/i;

/** Tight conditions that all of these calls of one action meet, and that keep out `rejected` where they can. */
export function conditionsFor(calls: readonly SentCall[], rejected: readonly SentCall[] = []): Condition[] {
  const [first] = calls;
  if (!first) return [];
  const { statement } = actionTraitsOf(first.action);
  const isBound = (arg: string): boolean => DESTINATION.test(arg) || arg === statement?.arg;
  const args = leafPaths(first.args)
    // A statement's params have nothing in common but their list.
    .flatMap((arg) => (arg === statement?.values ? itemsAt(first, arg).map((_item, at) => `${arg}.${at}`) : arg))
    .sort((a, b) => Number(isBound(b)) - Number(isBound(a)));
  const shared = args.slice(0, ARGS_CONSIDERED).flatMap((arg) => {
    const items = sharedItems(calls, arg);
    return items ? [{ arg, items }] : [];
  });
  let where = shared.flatMap(
    ({ arg, items }) =>
      (arg === statement?.arg ? choicesOf(arg, items) : usualCondition(arg, items, calls.length)) ?? [],
  );
  where = where.slice(0, mandateLimits.conditions - FEW_CHOICES);

  const exact = shared.flatMap(({ arg, items }) => [rangeOf(arg, items, true), choicesOf(arg, items, MANY_CHOICES)]);
  // A list of ids or of amounts keeps out the next call as well, so it is the last resort.
  const strict = exact.filter((one) => one !== undefined).sort((a, b) => costOf(a) - costOf(b));
  for (const call of rejected) {
    const isKeptOut = where.some((condition) => whyUnmet(condition, call));
    if (isKeptOut || unnamedParameters({ action: call.action, where }, call).length > 0) continue;
    const added = strict.find((condition) => whyUnmet(condition, call));
    const others = where.filter(({ arg }) => arg !== added?.arg);
    if (added && others.length < mandateLimits.conditions) where = [...others, added];
  }
  return where;
}

function costOf({ arg, equals, one_of }: Condition): number {
  const choices = one_of?.length ?? (equals === undefined ? FEW_CHOICES : 1);
  const keepsChanging = IDENTIFIER.test(arg) || PROSE.test(arg) || typeof one_of?.[0] === "number";
  return choices + (keepsChanging ? MANY_CHOICES : 0);
}

/** Every value at a path. Undefined unless all the calls have one. */
function sharedItems(calls: readonly SentCall[], arg: string): Json[] | undefined {
  const lists = calls.map((call) => itemsAt(call, arg));
  return lists.every((list) => list.length > 0 && !list.includes(null)) ? lists.flat() : undefined;
}

function usualCondition(arg: string, items: Json[], calls: number): Condition | undefined {
  if (arg === "path") return pathCondition(items);
  if (DESTINATION.test(arg)) return choicesOf(arg, items);
  if (IDENTIFIER.test(arg) || PROSE.test(arg)) return undefined;
  // A template stands where shadow held the call that would have given the value.
  const known = items.filter((item) => typeof item !== "string" || !hasTemplate(item));
  const range = rangeOf(arg, known, false);
  if (range || known.length < items.length) return range;
  const choices = choicesOf(arg, items, FEW_CHOICES);
  const isShort = items.every((item) => canonicalJson(item).length <= SHORT_TEXT);
  const repeats = (choices?.one_of?.length ?? 0) < Math.max(calls, items.length);
  return isShort && (repeats || /currency$/i.test(arg)) ? choices : undefined;
}

function rangeOf(arg: string, items: Json[], hasFloor: boolean): Condition | undefined {
  const numbers = items.filter((item) => typeof item === "number").sort((a, b) => a - b);
  const [least, at_most] = [numbers[0], numbers.at(-1)];
  if (least === undefined || numbers.length < items.length) return undefined;
  return { arg, ...((hasFloor || least < 0) && { at_least: least }), at_most };
}

export function choicesOf(arg: string, items: Json[], most: number = mandateLimits.choices): Condition | undefined {
  const choices = [...new Map(items.map((item) => [canonicalJson(item), item])).values()];
  if (choices.length === 0 || choices.length > most) return undefined;
  return choices.length === 1 ? { arg, equals: choices[0] } : { arg, one_of: choices };
}

/** A path as a pattern in which each id stands for any other of its kind. */
export function pathPattern(path: Json | undefined): string {
  const patternOf = (segment: string): string => {
    if (/^\d+$/.test(segment)) return "[0-9]+";
    if (hasTemplate(segment)) return "[^/]+";
    const isId = /^[\w-]+$/.test(segment) && /\d/.test(segment) && !NAME_WITH_DIGIT.test(segment);
    return isId ? "[\\w-]*[0-9][\\w-]*" : segment.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  };
  return String(path).split("/").map(patternOf).join("/");
}

function pathCondition(paths: Json[]): Condition | undefined {
  const patterns = [...new Set(paths.map(pathPattern))];
  const hasIds = patterns.some((pattern) => pattern.includes("]+") || pattern.includes("]*"));
  if (hasIds && patterns.length <= FEW_CHOICES) {
    return { arg: "path", matches: patterns.join("|") };
  }
  return choicesOf("path", paths);
}
