import Big from "big.js";

// An amount is decimal text, so that sums are exact. Floats stand in only where their error cannot matter: these run
// for every call, and Big is many times dearer.

/** Past every limit, and still a number that Postgres can add up. */
const LARGEST = 1e100;
/** In millionths, a float holds the sum of two of these to within a tenth. */
const SHORT = /^\d{1,8}(\.\d{1,6})?$/;

export function toAmount(value: number | bigint): string {
  const text = String(value > LARGEST ? LARGEST : value);
  return text.includes("e") ? new Big(text).toFixed() : text;
}

export function addAmounts(a: string, b: string): string {
  if (a === "0") return b;
  if (SHORT.test(a) && SHORT.test(b)) return String(Math.round((Number(a) + Number(b)) * 1e6) / 1e6);
  return new Big(a).plus(b).toFixed();
}

export function wouldPass(most: number, used: string, amount: string): boolean {
  if (Number(used) + Number(amount) < most * 0.999) return false;
  const sum = addAmounts(used, amount);
  return sum !== String(most) && new Big(sum).gt(most);
}
