import { expect, test } from "vitest";
import { localPath } from "./local-path";

test("a path on the gateway is kept, with its query and fragment", () => {
  expect(localPath("/cards/1?from=email#note")).toBe("/cards/1?from=email#note");
});

test.each([
  undefined,
  "",
  "cards",
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "//[",
  "javascript:alert(1)",
])("%j leads home", (next) => {
  expect(localPath(next)).toBe("/");
});
