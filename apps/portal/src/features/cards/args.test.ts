import { expect, test } from "vitest";
import { applyEdits, leavesOf } from "./args";

const text = '{"body":{"amount":80,"__proto__":{"a.b":""}},"tags":["x"],"query":{},"id":"123"}';

test("an edit changes one value and leaves the rest exactly as it was", () => {
  const args = JSON.parse(text);
  const [amount] = leavesOf(args);
  const { values } = applyEdits(args, new Map([[amount.key, "60"]]));
  expect(JSON.stringify(values)).toBe(text.replace("80", "60"));
});

test("each value keeps its type, and an edit that does not fit it is reported", () => {
  const leaves = leavesOf(JSON.parse(text));
  expect(leaves.map(({ type }) => type)).toEqual(["number", "string", "json", "json", "string"]);
  expect([...applyEdits(JSON.parse(text), new Map([[leaves[0].key, ""]])).errors.keys()]).toEqual([leaves[0].key]);
});
