import { type CelFunc, CelScalar, celFunc } from "@bufbuild/cel";
import type { JsonNumber } from "../../json";
import { toCelNumber } from "./convert";

interface Operator {
  name: string;
  fractional(left: number, right: number): number;
  /** Undefined where the exact result is no whole number. */
  whole(left: bigint, right: bigint): bigint | undefined;
}

const operators: Operator[] = [
  { name: "_+_", fractional: (a, b) => a + b, whole: (a, b) => a + b },
  { name: "_-_", fractional: (a, b) => a - b, whole: (a, b) => a - b },
  { name: "_*_", fractional: (a, b) => a * b, whole: (a, b) => a * b },
  { name: "_/_", fractional: (a, b) => a / b, whole: (a, b) => (a % b === 0n ? a / b : undefined) },
  { name: "_%_", fractional: (a, b) => a % b, whole: (a, b) => a % b },
];

function apply(operator: Operator, left: JsonNumber, right: JsonNumber): JsonNumber {
  if ((operator.name === "_/_" || operator.name === "_%_") && Number(right) === 0) throw new Error("division by zero");
  const hasLong = isLong(left) || isLong(right);
  if (typeof left === "bigint" || typeof right === "bigint") {
    const [a, b] = [toCelNumber(left), toCelNumber(right)];
    const exact = typeof a === "bigint" && typeof b === "bigint" ? operator.whole(a, b) : undefined;
    if (exact !== undefined && BigInt.asIntN(64, exact) === exact) return exact;
    if (exact !== undefined && (hasLong || typeof left === typeof right)) {
      throw new Error("integer overflow: the result does not fit in 64 bits. For a rounded one, use double()");
    }
  }
  const result = operator.fractional(Number(left), Number(right));
  // Scaling a long number down, as from nanoseconds to seconds, rounds no more than any fraction does.
  const isScaledDown = (operator.name === "_/_" || operator.name === "_*_") && Math.abs(result) < 2 ** 53;
  if (hasLong && !isScaledDown) throw new Error("the result would lose digits. For a rounded one, use double()");
  return Number.isSafeInteger(result) ? BigInt(result) : result;
}

export function isLong(value: JsonNumber): boolean {
  return typeof value === "bigint" && !Number.isSafeInteger(Number(value));
}

/** JSON has one kind of number, so ints and doubles mix and `7 / 2` is 3.5. */
export function arithmetic(): CelFunc[] {
  const kinds = [CelScalar.INT, CelScalar.DOUBLE];
  return operators.flatMap((operator) =>
    kinds.flatMap((left) =>
      kinds.map((right) => celFunc(operator.name, [left, right], CelScalar.DYN, (a, b) => apply(operator, a, b))),
    ),
  );
}
