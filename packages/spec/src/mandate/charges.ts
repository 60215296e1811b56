import { canonicalJson, isJsonNumber } from "../json";
import { durationMs } from "../loop/time/duration";
import { quote } from "../loop/words";
import { addAmounts, toAmount } from "./amounts";
import { foldText, itemsOf, valuesAt } from "./arg-path";
import { type Allowance, type Limit, mandateLimits } from "./schema";
import type { SentCall } from "./sent-call";

/** What one limit counts, and how much of that it allows. */
export interface Meter {
  /** The same for any limits that count the same thing, in any mandate, whatever their size or their `per`. */
  counter: string;
  perMs: number;
  limit: Limit;
}

/** What a call adds to a limit. */
export interface Charge extends Meter {
  /** The value of the limit's `each`. Empty without one. */
  value: string;
  /** In decimal, so that sums are exact. */
  amount: string;
}

const meters = new WeakMap<Allowance, Meter[]>();

/** In the order of its limits. */
export function metersOf(allowance: Allowance): Meter[] {
  const { action, where = [], limits = [] } = allowance;
  const known =
    meters.get(allowance) ??
    limits.map((limit) => ({
      counter: canonicalJson([action, where, limit.of ?? null, limit.each ?? null]),
      perMs: durationMs(limit.per),
      limit,
    }));
  meters.set(allowance, known);
  return known;
}

export function mostOf({ calls, total }: Limit): number {
  return total ?? calls ?? 0;
}

/** One charge for each value of the limit's `each`. Text says why the call cannot be counted. */
export function chargesOf({ counter, perMs, limit }: Meter, call: SentCall): Charge[] | string {
  const sum = limit.of === undefined ? undefined : sumOf(call, limit.of);
  if (typeof sum === "string") return sum;
  const amount = sum?.amount ?? "1";
  const values = limit.each === undefined ? [""] : valuesCounted(call, limit.each);
  if (typeof values === "string") return values;
  return values.map((value) => ({ counter, perMs, limit, value, amount }));
}

function sumOf(call: SentCall, arg: string): { amount: string } | string {
  const values = valuesAt(call, arg);
  if (typeof values === "string") return values;
  let amount = "0";
  for (const value of values) {
    if (!isJsonNumber(value) || value < 0) return `${arg} is ${quote(value)}, which is no number from zero up`;
    amount = addAmounts(amount, toAmount(value));
  }
  return { amount };
}

function valuesCounted(call: SentCall, arg: string): string[] | string {
  const found = valuesAt(call, arg);
  if (typeof found === "string") return found;
  const texts = new Set<string>();
  for (const value of found) {
    for (const item of itemsOf(value)) texts.add(typeof item === "object" ? "" : foldText(String(item)));
  }
  if (texts.size === 0 || texts.has("")) return `${arg} is ${quote(found[0])}, which names nothing`;
  const most = mandateLimits.valuesCounted;
  return texts.size > most ? `${arg} has more than ${most} values` : [...texts];
}

/** Limits that count the same thing share one count, which a call adds to once. */
export function distinctCharges(charges: readonly Charge[]): Charge[] {
  const seen = new Map<string, Set<string>>();
  return charges.filter(({ counter, value }) => {
    const values = seen.get(counter) ?? new Set();
    const isFirst = !values.has(value);
    seen.set(counter, values.add(value));
    return isFirst;
  });
}
