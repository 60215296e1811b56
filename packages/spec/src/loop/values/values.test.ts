import { expect, test } from "vitest";
import { render } from "../templates/render";
import { checkValues } from "./inputs";
import { checkAgainstSchema, checkLiteralsAgainstSchema, schemaProblems } from "./json-schema";
import { storable } from "./storable";

const paths = (problems) => problems.map(({ path }) => path);
const renderDefault = (value, inputs) =>
  render(value, { inputs, steps: {}, trigger: { body: { n: "x" } }, case: null });

test("defaults are filled in, and an optional value with none is null", () => {
  const inputs = [
    { name: "a", type: "number", default: 2 },
    { name: "b", type: "number", default: "{{ inputs.a * 2 }}" },
    { name: "constructor", type: "string" },
    { name: "text", type: "string", default: "x" },
  ];
  expect(checkValues(inputs, { text: "{{ 1 }}" }, "inputs", renderDefault)).toEqual({
    values: { a: 2, b: 4, constructor: null, text: "{{ 1 }}" },
    problems: [],
  });
});

test("every bad value is named", () => {
  const inputs = [
    { name: "amount", type: "number", required: true },
    { name: "size", type: "string", choices: ["s", "m"] },
    { name: "ok", type: "boolean" },
    { name: "n", type: "number", default: "{{ trigger.body.n }}" },
    { name: "m", type: "number", default: "{{ trigger.body.m }}" },
  ];
  const { problems } = checkValues(inputs, { amont: 1, size: "xl", ok: "true" }, "inputs", renderDefault);
  expect(paths(problems)).toEqual(["amount", "size", "ok", "n", "m", "amont"].map((name) => `inputs.${name}`));
  expect(problems.at(-1).message).toContain('Did you mean "amount"?');
});

test("what Postgres refuses is replaced, and a clean value is not copied", () => {
  const clean = { a: ["é😀", 1, null] };
  expect(storable(clean)).toBe(clean);
  expect(storable({ "k\0": ["\ud83d", "x\ude00"] })).toEqual({ "k\uFFFD": ["\uFFFD", "x\uFFFD"] });
  const deep = JSON.parse(`${"[".repeat(500)}${"]".repeat(500)}`);
  expect(JSON.stringify(storable(deep))).toMatch(/^\[{64}"/);
});

test.each([
  undefined,
  "http://json-schema.org/draft-07/schema#",
  "https://json-schema.org/draft/2019-09/schema",
  "https://json-schema.org/draft/2020-12/schema",
])("a schema that declares %s is applied, whatever unknown words it has", ($schema) => {
  const schema = {
    $schema,
    $id: "same",
    "x-note": 1,
    properties: { rows: { items: { type: "string", format: "odd" } } },
    required: ["id"],
  };
  expect(paths(checkAgainstSchema(schema, { rows: ["a", 1] }, "args")).sort()).toEqual(["args.id", "args.rows[1]"]);
});

test("a schema cannot make a check run for ever or pass by accident", () => {
  expect(checkAgainstSchema({ pattern: "^(a+)+$" }, `${"a".repeat(10_000)}!`, "v")).toHaveLength(1);
  expect(checkAgainstSchema({ $async: true, type: "string" }, 1, "v")).toHaveLength(1);
  expect(checkAgainstSchema({ required: ["constructor"] }, {}, "v")).toHaveLength(1);
  const twice = (n) => [`d${n}`, n === 40 ? {} : { allOf: [0, 1].map(() => ({ $ref: `#/$defs/d${n + 1}` })) }];
  const $defs = Object.fromEntries(Array.from({ length: 41 }, (_, n) => twice(n)));
  expect(checkAgainstSchema({ $defs, $ref: "#/$defs/d0" }, 1, "v")[0].message).toMatch(/too many references/);
});

test("an unusable schema is explained, and a lookahead is tolerated", () => {
  expect(schemaProblems({ type: "strin" })[0]).toMatch(/type.*string/);
  expect(schemaProblems({ $ref: "other.json" })[0]).toMatch(/only inside the schema/);
  expect(schemaProblems({ pattern: "(" })).toHaveLength(1);
  expect(checkAgainstSchema({ pattern: "^(?!\\.)\\w+$" }, "a", "v")).toEqual([]);
});

test("templated parts are left for run time", () => {
  const number = { type: "number" };
  const schema = {
    properties: {
      a: number,
      b: number,
      c: number,
      d: { anyOf: [number, { items: number, type: "array" }] },
      e: { enum: ["x1"] },
    },
  };
  const args = { a: "{{ inputs.a }}", b: "n{{ inputs.b }}", c: "3", d: ["{{ 1 }}"], e: "x{{ 1 }}" };
  expect(paths(checkLiteralsAgainstSchema(schema, args, "args"))).toEqual(["args.b", "args.c"]);
});

const id = 9007199254740993n;

test.each([
  [{ type: "integer", maximum: id }, id, id + 1n],
  [{ exclusiveMaximum: 2n ** 63n }, 2n ** 63n - 1n, 2n ** 63n],
  [{ minimum: id }, id, id - 1n],
  [{ exclusiveMinimum: id - 1n }, id, id - 1n],
  [{ multipleOf: 2 }, id + 1n, id],
  [{ multipleOf: 0.01 }, 19.99, 19.995],
  [{ enum: [id, "a"] }, id, id - 1n],
  [{ const: { id } }, { id }, { id: id - 1n }],
  [{ uniqueItems: true }, [id, id - 1n], [id, id]],
  [{ items: { $ref: "#/$defs/id" }, $defs: { id: { const: id } } }, [id], [id - 1n]],
  [{ type: "string" }, `${id}`, id],
])("a schema judges a number by all its digits (%#)", (schema, fits, misfits) => {
  expect([fits, misfits].map((value) => checkAgainstSchema(schema, value, "").length)).toEqual([0, 1]);
});

test("a problem with a long number quotes its digits", () => {
  const schema = { properties: { a: { maximum: id }, b: { enum: [id] } } };
  expect(checkAgainstSchema(schema, { a: id + 2n, b: id - 1n }, "").map(({ message }) => message)).toEqual([
    `It must be at most ${id}.`,
    `It must be ${id}, not ${id - 1n}.`,
  ]);
});
