import { expect, test } from "vitest";
import { readVerdict } from "./prompt";

test.each([
  [{ passed: true }, true],
  [{ pass: false }, false],
  [{ verdict: "PASS" }, true],
  [{ verdict: "fail" }, false],
  [{ verdict: "perhaps" }, undefined],
  [{}, undefined],
])("a judge's answer of %j is read as %s", (answer, passed) => {
  expect(readVerdict({ ...answer, reason: "It is polite." })?.passed).toBe(passed);
});
