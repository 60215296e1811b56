import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addAmounts, toAmount, wouldPass } from "./amounts";

const decimal = fc
  .tuple(fc.bigInt({ min: 0n, max: 10n ** 16n }), fc.nat(16), fc.nat(8))
  .map(([digits, dropped, places]) => new Big(`${digits / 10n ** BigInt(dropped)}e-${places}`).toFixed());

test("the quick ways give what decimal arithmetic does", () => {
  const property = fc.property(decimal, decimal, (a, b) => {
    const sum = new Big(a).plus(b);
    expect(addAmounts(a, b)).toBe(sum.toFixed());
    expect(wouldPass(sum.toNumber(), a, b)).toBe(sum.gt(sum.toNumber()));
  });
  fc.assert(property, { seed: 13, numRuns: 3000 });
});

test("an amount has every digit, and no exponent", () => {
  expect([1e-7, 1e21, 2n ** 64n].map(toAmount)).toEqual(["0.0000001", `1${"0".repeat(21)}`, "18446744073709551616"]);
});
