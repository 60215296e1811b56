// The library reads a number from text as JavaScript does, for which "" is 0 and "0x10" is 16.
import { type CelFunc, CelScalar, type CelValue, celFunc } from "@bufbuild/cel";
import { quote } from "../words";
import { callStandard } from "./standard";

const WHOLE = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

function whole(name: "int" | "uint", text: string): CelValue {
  if (!WHOLE.test(text.trim())) throw new Error(`${name}() was given ${quote(text)}, which is no whole number`);
  // Tested as a double first, since a bigint of a million digits is slow to make.
  if (Math.abs(Number(text)) > 2 ** 64) throw new Error(`${name} overflow`);
  return callStandard(name, undefined, [text]);
}

function double(text: string): number {
  const isInfinity = /^[+-]?Infinity$/.test(text);
  if (isInfinity || (DECIMAL.test(text.trim()) && Number.isFinite(Number(text)))) return Number(text);
  throw new Error(`double() was given ${quote(text)}, which is no number`);
}

export function numbersFromText(): CelFunc[] {
  const { DOUBLE, DYN, STRING } = CelScalar;
  return [
    celFunc("int", [STRING], DYN, (text) => whole("int", text)),
    celFunc("uint", [STRING], DYN, (text) => whole("uint", text)),
    celFunc("double", [STRING], DOUBLE, double),
  ];
}
