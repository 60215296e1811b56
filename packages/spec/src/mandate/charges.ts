import Big from "big.js";
import { canonicalJson, isJsonNumber } from "../json";
import { durationMs } from "../loop/time/duration";
import { quote } from "../loop/words";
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
  const amount = limit.of === undefined ? new Big(1) : amountOf(call, limit.of);
  if (typeof amount === "string") return amount;
  const values = limit.each === undefined ? [""] : valuesCounted(call, limit.each);
  if (typeof values === "string") return values;
  return values.map((value) => ({ counter, perMs, limit, value, amount: amount.toFixed() }));
}

function amountOf(call: SentCall, arg: string): Big | string {
  const values = valuesAt(call, arg);
  if (typeof values === "string") return values;
  const odd = values.find((value) => !isJsonNumber(value) || value < 0);
  if (odd !== undefined) return `${arg} is ${quote(odd)}, which is no number from zero up`;
  return values.reduce((sum: Big, value) => sum.plus(String(value)), new Big(0));
}

function valuesCounted(call: SentCall, arg: string): string[] | string {
  const found = valuesAt(call, arg);
  if (typeof found === "string") return found;
  const values = found.flatMap(itemsOf);
  const texts = new Set(values.map((value) => (typeof value === "object" ? "" : foldText(String(value)))));
  if (texts.size === 0 || texts.has("")) return `${arg} is ${quote(found[0])}, which names nothing`;
  const most = mandateLimits.valuesCounted;
  return texts.size > most ? `${arg} has more than ${most} values` : [...texts];
}

/** Limits that count the same thing share one count, which a call adds to once. */
export function distinctCharges(charges: readonly Charge[]): Charge[] {
  const isFirst = (charge: Charge, index: number): boolean =>
    charges.findIndex(({ counter, value }) => value === charge.value && counter === charge.counter) === index;
  return charges.filter(isFirst);
}

export function addAmounts(a: string, b: string): string {
  return new Big(a).plus(b).toFixed();
}
