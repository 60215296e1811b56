import { mandateSchema } from "@loopgate/spec";
import { expect, test } from "vitest";
import { conditionRow, formOf, limitRow, readCondition, readForm, readLimit } from "./form";

const where = [
  { arg: "amount", at_most: 50 },
  { arg: "delta", at_least: -5, at_most: 5.5 },
  { arg: "order", equals: "1051" },
  { arg: "id", equals: 9007199254740993n },
  { arg: "urgent", equals: false },
  { arg: "currency", one_of: ["EUR", "USD"] },
  { arg: "path", matches: "/issues/[0-9]{1,4}" },
];
const beyondTheFields = [
  { arg: "name", one_of: ["Smith, Jones", "x"] },
  { arg: "code", one_of: [1, "1"] },
  { arg: "size", one_of: [-1, 2], at_most: 2 },
  { arg: "tags", equals: ["a"] },
  { arg: "note", equals: " padded" },
];
const limits = [
  { calls: 0, per: "36h" },
  { total: 500.5, of: "amount", each: "order", per: "1d" },
];

test("opening and saving changes nothing", () => {
  const allow = [{ action: "refund", where: [...where, ...beyondTheFields], limits }];
  const mandate = mandateSchema.parse({ allow, connections: [], starters: ["owner", "team:support"] });
  expect(readForm(formOf(mandate))).toEqual(mandate);
});

test("what the fields show reads back the same, and the rest cannot be edited", () => {
  const rowsOf = (conditions) =>
    formOf(mandateSchema.parse({ allow: [{ action: "a", where: conditions }] })).allow[0].where;
  expect(rowsOf(where).map((row) => readCondition({ ...row, untouched: undefined }).value)).toEqual(where);
  expect(rowsOf(beyondTheFields).filter(({ test: kind }) => kind !== null)).toEqual([]);
});

test.each([
  [" 50 ", { value: { arg: "amount", at_most: 50 } }],
  ["49,99", { value: { arg: "amount", at_most: 49.99 } }],
  ["1,000", { error: expect.stringContaining("digits alone") }],
  ["$50", { error: expect.stringContaining("digits alone") }],
  ["", { error: "" }],
])("a bound typed as %j", (text, reading) => {
  expect(readCondition(conditionRow("amount", "number", { text }))).toEqual(reading);
});

test("a count of calls is whole", () => {
  expect(readLimit(limitRow({ text: "2.5" }))).toEqual({ error: "Calls are counted in whole numbers." });
});
