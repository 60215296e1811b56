import { expect, test } from "vitest";
import { details, table } from "./layout";

test("columns line up, whatever the width of the characters", () => {
  const rows = [
    ["注文", 1],
    ["🎉", null],
    ["two\nlines", "x".repeat(500)],
  ];
  expect(table(rows, { name: (row) => row[0], note: (row) => row[1] }).split("\n")).toEqual([
    "NAME       NOTE",
    "注文       1",
    "🎉         -",
    `two lines  ${"x".repeat(119)}…`,
  ]);
});

test("a value's further lines stay under it, and blank values are left out", () => {
  expect(details({ Question: "Go?\nStatus: answered", Note: null, Count: 0 })).toBe(
    "Question  Go?\n          Status: answered\nCount     0",
  );
});
