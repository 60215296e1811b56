import {
  type CelFunc,
  type CelList,
  CelScalar,
  type CelValue,
  celFunc,
  celMethod,
  isCelList,
  listType,
} from "@bufbuild/cel";
import Big from "big.js";
import type { JsonNumber } from "../../json";
import { isLong } from "./arithmetic";
import { meter } from "./meter";
import { describe, numberIn, placesOf } from "./order";

const DECIMAL_COST = 8;
const MOST_DIGITS = 20n;

function numberFor(name: string, value: CelValue): JsonNumber {
  const number = numberIn(value);
  if (number !== undefined && Number.isFinite(Number(number))) return number;
  const wayOut = typeof value === "string" ? ". Convert it with double()" : "";
  throw new Error(`${name}() takes numbers, and was given ${describe(value)}${wayOut}`);
}

function tidy(value: number): JsonNumber {
  return Number.isSafeInteger(value) ? BigInt(value) : value;
}

function within64Bits(value: bigint): bigint {
  if (BigInt.asIntN(64, value) === value) return value;
  throw new Error("integer overflow: the result does not fit in 64 bits. For a rounded one, use double()");
}

/** Adds the numbers as they are written, so that 0.1 and 0.2 make 0.3. */
function sum(list: CelList): JsonNumber {
  meter.spend(list.size);
  let whole = 0n;
  let decimals: Big | undefined;
  for (const item of list) {
    const number = numberFor("sum", item);
    const addend = typeof number === "number" ? tidy(number) : number;
    if (typeof addend === "bigint") whole += addend;
    else {
      decimals = new Big(addend).plus(decimals ?? 0);
      meter.spend(DECIMAL_COST + decimals.c.length / 8);
    }
  }
  if (!decimals) return within64Bits(whole);
  if (isLong(whole)) throw new Error("the result would lose digits. For a rounded one, use double()");
  return tidy(decimals.plus(String(whole)).toNumber());
}

/** A half goes away from zero, and 1.005 counts as written, not as the double just below it. */
function round(value: CelValue, digits = 0n): JsonNumber {
  const number = numberFor("math.round", value);
  if (digits < 0n || digits > MOST_DIGITS) throw new Error(`math.round() keeps from 0 to ${MOST_DIGITS} digits`);
  meter.spend(DECIMAL_COST);
  return typeof number === "bigint" ? number : tidy(new Big(number).round(Number(digits), Big.roundHalfUp).toNumber());
}

function unary(name: string, fractional: (value: number) => number, whole = (value: bigint): bigint => value): CelFunc {
  return celFunc(name, [CelScalar.DYN], CelScalar.DYN, (value) => {
    const number = numberFor(name, value);
    return typeof number === "bigint" ? whole(number) : tidy(fractional(number));
  });
}

/** `expandMacros` makes one list of several args. */
function extreme(name: string, isLeast: boolean): CelFunc {
  return celFunc(name, [CelScalar.DYN], CelScalar.DYN, (given) => {
    const values = isCelList(given) ? [...given] : [given];
    meter.spend(values.length);
    if (values.length === 0) throw new Error(`${name}() was given an empty list`);
    // As text, "9" would be greater than "10".
    if (typeof values[0] === "string") numberFor(name, values[0]);
    const places = placesOf(name, values);
    const best = places.reduce((soFar, at) => ((isLeast ? at < soFar : at > soFar) ? at : soFar));
    return values[places.indexOf(best)] ?? null;
  });
}

export function mathFunctions(): CelFunc[] {
  const { DYN, INT } = CelScalar;
  return [
    celMethod("sum", listType(DYN), [], DYN, function () {
      return sum(this);
    }),
    celFunc("math.round", [DYN], DYN, round),
    celFunc("math.round", [DYN, INT], DYN, round),
    unary("math.floor", Math.floor),
    unary("math.ceil", Math.ceil),
    unary("math.abs", Math.abs, (value) => (value < 0n ? within64Bits(-value) : value)),
    extreme("math.least", true),
    extreme("math.greatest", false),
  ];
}
