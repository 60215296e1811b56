import fc from "fast-check";
import { expect, test } from "vitest";
import { cutToSize, sizeOf } from "./cut";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("an answer that fits is left alone", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(cutToSize({ value }, sizeOf({ value }))).toEqual({ value: { value }, pointers: [] });
    }),
    { seed: 1 },
  );
});

test.each([
  ["text", "é\u{1F600}\n".repeat(100_000)],
  ["escaped text", `${"\u0001".repeat(50_000)}${"a".repeat(500_000)}`],
  ["a long list", many(50_000, (index) => index)],
  ["a wide map", Object.fromEntries(many(20_000, (index) => [`key${index}`, "value"]))],
  ["a huge key", { ["k".repeat(100_000)]: 1 }],
  ["lists of lists", many(100, () => many(100, () => many(20, () => "word")))],
  ["records of records", many(3, () => 0).reduce((inner) => Object.fromEntries(many(30, (i) => [i, inner])), "text")],
])("%s is cut to about the budget, and its neighbours stay whole", (_kind, output) => {
  const { value, pointers } = cutToSize({ id: "c1", output, status: "completed" }, 5000);
  expect(value).toMatchObject({ id: "c1", status: "completed" });
  expect(typeof value.output).toBe(typeof output);
  expect(sizeOf(value)).toBeLessThan(7500);
  expect(JSON.stringify(value)).not.toMatch(/\\ud83d/);
  expect(pointers[0]).toMatch(/^\/output/);
});

test("a page keeps every item, since its cursor points past the last", () => {
  const items = many(50, (index) => ({ id: index, data: "x".repeat(10_000) }));
  const { value } = cutToSize({ items, next_cursor: "49" }, 5000);
  expect(value.items.map(({ id }) => id)).toEqual(many(50, (index) => index));
});
