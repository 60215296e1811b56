import { expect, test } from "vitest";
import { readForm } from "./values";

const read = (fields, typed = {}, standing = {}) => readForm(fields, standing, new Map(Object.entries(typed)));

test("typed text becomes a value of its field's type", () => {
  const fields = ["string", "number", "boolean", "json"].map((type) => ({ name: type, type }));
  const { values } = read(fields, { string: "123", number: " 7.5 ", boolean: "false", json: "[1]" });
  expect(values).toEqual({ string: "123", number: 7.5, boolean: false, json: [1] });
});

test.each(["1,000", "0x10", "1e999", " ", "ten"])("%j is not taken for a number", (amount) => {
  expect(read([{ name: "amount", type: "number" }], { amount }).errors.get("amount")).toMatch(/number/);
});

test("a required field needs a value, even one named constructor", () => {
  expect([...read([{ name: "constructor", type: "string", required: true }]).errors.keys()]).toEqual(["constructor"]);
});

test("an untouched field keeps its value, and clearing a text does not bring its default back", () => {
  const fields = [{ name: "reply", type: "string", default: "Hello" }];
  expect(read(fields, {}, { reply: "a\r\nb" }).values).toEqual({ reply: "a\r\nb" });
  expect(read(fields, { reply: "" }, { reply: "Hello" }).values).toEqual({ reply: "" });
});
