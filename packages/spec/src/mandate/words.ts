import { canonicalJson, isJsonNumber, type Json } from "../json";
import { describeDuration, parseDuration } from "../loop/time/duration";
import { listOf } from "../loop/words";
import type { Condition, Limit } from "./schema";

/** Text that could be taken for a number, or for words of the sentence around it, is in quotes. */
export function describeValue(value: Json): string {
  if (isJsonNumber(value)) return describeNumber(value);
  const isPlain = typeof value === "string" && /^[A-Za-z/#][\w/#@+.-]*(?<!\.)$/.test(value);
  return isPlain && !/^(true|false|null|and|or|any|anything)$/.test(value) ? value : canonicalJson(value);
}

/** Every digit, with commas between thousands. */
export function describeNumber(value: number | bigint | string): string {
  return String(value).replace(/\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
}

/** Such as "up to 50" or "EUR or USD". */
export function describeTests({ equals, one_of, at_least, at_most, matches }: Condition): string {
  const [least, most] = [at_least, at_most].map((bound) => (bound === undefined ? undefined : describeNumber(bound)));
  const tests = [
    equals !== undefined && describeValue(equals),
    one_of && listOf(one_of.map(describeValue), "or"),
    least && (most ? `from ${least} to ${most}` : `at least ${least}`),
    most && !least && `up to ${most}`,
    matches !== undefined && `text that matches ${canonicalJson(matches)}`,
  ];
  return tests.filter(Boolean).join(" and ") || "anything";
}

/** Such as "20 times", "500 in all" or "once for each order". `understood` is an arg that needs no naming. */
export function describeCap({ calls = 0, total, of, each }: Limit, understood?: string): string {
  const times = ["", "once", "twice"][calls] || `${describeNumber(calls)} times`;
  const cap = total === undefined ? times : `${describeNumber(total)} ${of === understood ? "" : `of ${of} `}in all`;
  return each === undefined ? cap : `${cap} for each ${each}`;
}

/** Such as "a day" or "in 30 days". */
export function describeWindow(per: string): string {
  const ms = parseDuration(per);
  const length = ms === undefined ? per : describeDuration(ms);
  if (length === "1 hour") return "an hour";
  return /^1 \w+$/.test(length) ? length.replace("1", "a") : `in ${length}`;
}

export function describeLimit(limit: Limit): string {
  return `${describeCap(limit)} ${describeWindow(limit.per)}`;
}
