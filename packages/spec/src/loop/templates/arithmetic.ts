import { type CelFunc, CelScalar, celFunc } from "@bufbuild/cel";
import { toCelNumber } from "./convert";

type Numeric = number | bigint;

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

function apply(operator: Operator, left: Numeric, right: Numeric): Numeric {
  if ((operator.name === "_/_" || operator.name === "_%_") && Number(right) === 0) throw new Error("division by zero");
  const exact = typeof left === "bigint" && typeof right === "bigint" ? operator.whole(left, right) : undefined;
  if (exact !== undefined && BigInt.asIntN(64, exact) === exact) return exact;
  return toCelNumber(operator.fractional(Number(left), Number(right)));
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
