import { afterEach, expect, test, vi } from "vitest";
import { ExpressionError } from "./error";
import { stepOutputsNeeded } from "./needs";
import { matchesPattern } from "./pattern";
import { render, renderText } from "./render";

const odd = JSON.parse('{"constructor": 1, "__proto__": 2, "$typeName": "x", "none": null}');
const id = 820982911946154509n;
const scope = {
  inputs: {
    id,
    unsigned: 18446744073709551615n,
    n: 3,
    half: 0.5,
    list: [10, 20, 30, 40],
    text: "{{ 1 + 1 }}",
    odd,
    many: Array.from({ length: 10_000 }, (_, i) => i),
    long: "a".repeat(100_000),
  },
  steps: {},
  trigger: { source: "manual" },
  case: { started_at: "2026-10-04T02:30:00Z" },
};
const value = (expression) => render(`{{ ${expression} }}`, scope);

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["7 / 2", 3.5],
  ["inputs.n / 2 + inputs.half", 2],
  ["inputs.n % 2", 1],
  ["inputs.list[inputs.n]", 40],
  ["string(inputs.n)", "3"],
  ["size(inputs.list) > inputs.n && inputs.n in [1, 3.0]", true],
  ["'%.2f of %d'.format([inputs.n, inputs.n])", "3.00 of 3"],
  ["'a-b-c'.replace('-', '+', 1).upperAscii().substring(0, inputs.n + 1)", "A+B-"],
  ["inputs.list.join(', ')", "10, 20, 30, 40"],
  ["{'a': {'b': '}}'}}", { a: { b: "}}" } }],
  ["'{{'", "{{"],
  ["inputs.text", "{{ 1 + 1 }}"],
  ["inputs.odd", odd],
  ["['none' in inputs.odd, has(inputs.odd.none), has(inputs.toString)]", [true, false, false]],
  ["inputs.many.map(x, x * 2).filter(x, x % 4 == 0).size()", 5_000],
  [
    "[[1], [2]].map(a, a.map(b, b + 1) + [0])",
    [
      [2, 0],
      [3, 0],
    ],
  ],
  ["timestamp(case.started_at) + duration('1d')", "2026-10-05T02:30:00Z"],
  ["[timestamp(86400), duration('90s')]", ["1970-01-02T00:00:00Z", "90s"]],
  ["'a\\x00b'", "a\uFFFDb"],
  ["['😀b'.substring(0, 1), '😀b'.substring(1), '😀b'.charAt(0), '😀b'.charAt(2)]", ["😀", "b", "😀", ""]],
  [
    "['😀a😀a'.indexOf('a'), '😀a😀a'.indexOf('a', 2), '😀a😀a'.lastIndexOf('a'), '😀a😀a'.lastIndexOf('a', 2)]",
    [1, 3, 3, 1],
  ],
  ["'a😀'.split('') + 'k=v=w'.split('=', 2) + 'a b'.split(' ', 0)", ["a", "😀", "k", "v=w"]],
  ["[inputs.id, inputs.id + 1, inputs.id * 1.0, inputs.id % 1000]", [id, id + 1n, id, 509]],
  [
    "[inputs.id == 820982911946154509, inputs.id > 820982911946154508, inputs.id in [820982911946154508]]",
    [true, true, false],
  ],
  ["[inputs.unsigned, inputs.unsigned == 18446744073709551615u]", [18446744073709551615n, true]],
  ["[string(inputs.id), '%d %.2f'.format([inputs.id, inputs.id])]", [`${id}`, `${id} ${id}.00`]],
  ["[int('820982911946154509'), int(' -12 '), double('1.5e3')]", [id, -12, 1500]],
  ["[9007199254740991 + 2.0, 1700000000123 * 1e6, 1e18]", [9007199254740993n, 1700000000123000000n, 10n ** 18n]],
  ["1700000000500000001 / 1e9", 1700000000.5],
  [
    "[timestamp('2026-03-02 17:30:00.000001+0530'), timestamp(1700000000.123)]",
    ["2026-03-02T12:00:00.000001Z", "2023-11-14T22:13:20.123Z"],
  ],
])("%s", (expression, expected) => expect(value(expression)).toEqual(expected));

test("a sum may have a thousand terms, and no more", () => {
  expect(value(`${"1 + ".repeat(999)}1`)).toBe(1_000);
  expect(() => value(`${"1+".repeat(1_000)}1`)).toThrow(/too many operations/);
});

test("inside other text a value is written as JSON, and keys are not templates", () => {
  expect(render({ "{{ k }}": ["{{ inputs.n }}", "n={{ inputs.n }} {{ [null, 'a'] }}"] }, scope)).toEqual({
    "{{ k }}": [3, 'n=3 [null,"a"]'],
  });
  expect(renderText("/{{ inputs.id }}/{{ [inputs.id] }}", scope)).toBe(`/${id}/[${id}]`);
  expect(renderText("{{ inputs.list }}", scope)).toBe("[10,20,30,40]");
});

test.each([
  ["inputs.odd.missing", /inputs\.odd\.missing.*no field "missing"/],
  ["1 / 0", /division by zero/],
  ["9223372036854775807 + 2", /overflow/],
  ["inputs.id * 100.0", /overflow/],
  ["inputs.id / 2", /would lose digits/],
  ["inputs.id + 0.5", /would lose digits/],
  ["int('')", /no whole number/],
  ["uint('0x10')", /no whole number/],
  ["int('9223372036854775808')", /overflow/],
  ["double('0b1')", /no number/],
  ["duration('')", /not a duration/],
  ["timestamp('2026-02-31T00:00:00Z')", /not an instant/],
  ["timestamp(1700000000000)", /A number is seconds/],
  ["'😀'.substring(0, 2)", /outside a text of 1 char/],
  ["{1: 'a', '1': 'b'}", /the same as text/],
  ["inputs.long.lastIndexOf(inputs.long.substring(50000) + 'b')", /costs too much/],
  ["1e308 * 10", /not a JSON number/],
  ["inputs.n + 'a'", /\+ does not work on \(int, string\)/],
  ["inputs.list[9]", /no item at index 9/],
  ["item", /not in scope/],
  ["1 +", /does not parse/],
  ["'open", /never ends/],
  ["inputs.many.exists(a, inputs.many.exists(b, b < 0)) || true", /costs too much/],
  ["inputs.many.all(a, a in inputs.many)", /costs too much/],
  [`[1]${".map(x, [x, x])".repeat(40)} == [1]${".map(x, [x, x])".repeat(40)}`, /costs too much/],
  [`['ab']${".map(x, x + x)".repeat(40)}`, /larger than 4 MiB/],
  ["inputs.long.replace('a', inputs.long)", /larger than 4 MiB/],
  ["inputs.many.map(x, inputs.long)", /larger than 4 MiB/],
])("%s fails with its cause", (expression, cause) => {
  expect(() => value(expression)).toThrow(
    expect.objectContaining({ name: "ExpressionError", message: expect.stringMatching(cause) }),
  );
  expect(value("1")).toBe(1);
});

test("a step that is not read is never touched", () => {
  const read = vi.fn();
  const steps = Object.defineProperty({ small: { visits: 2 } }, "large", { enumerable: true, get: read });
  expect(render("{{ steps.small.visits }}", { ...scope, steps })).toBe(2);
  expect(read).not.toHaveBeenCalled();
});

test("a timestamp's hour does not depend on the process's zone", () => {
  vi.stubEnv("TZ", "Australia/Sydney");
  expect(
    value("[timestamp(case.started_at)].map(t, [t.getHours(), t.getHours('Europe/Rome'), t.getHours('-01:00')])"),
  ).toEqual([[2, 4, 1]]);
});

test.each([
  ["{{ steps.a.output.x }} {{ steps['b'].output }} {{ steps.c }}", ["a", "b", "c"]],
  ["{{ steps.a.status == 'held' || steps.a.visits > 1 || steps.a.error != null }}", []],
  ["{{ steps[inputs.id].output }}", ["*"]],
  ["{{ [1].map(steps, steps) }} steps.a.output", []],
])("the outputs that %s needs", (text, ids) => expect(stepOutputsNeeded({ nested: [text] })).toEqual(ids));

test("patterns are RE2, and search the whole text", () => {
  expect(matchesPattern("order 42", "\\d+$")).toBe(true);
  expect(matchesPattern(`${"a".repeat(50_000)}!`, "^(a+)+$")).toBe(false);
  for (const pattern of ["(", "(?=a)", `(${"a".repeat(100)}){1000}`]) {
    expect(() => matchesPattern("a", pattern)).toThrow(ExpressionError);
  }
});

test("has() guards a step that has not run, and the advice to use it works as it is given", () => {
  const ran = { output: { order: {} }, status: "succeeded", error: null, visits: 1 };
  const steps = { ran, skipped: { output: null, status: null, error: null, visits: 0 } };
  const evaluated = (source) => render(`{{ ${source} }}`, { inputs: {}, steps, trigger: null, case: null });
  expect(evaluated("[has(steps.ran), has(steps.skipped), has(steps.ran.output.order)]")).toEqual([true, false, true]);
  for (const path of ["steps.skipped.output.order.total", "steps.ran.output.buyer.name"]) {
    expect(() => evaluated(path)).toThrow(`test it with has(${path})`);
    expect(evaluated(`has(${path}) ? ${path} : 0`)).toBe(0);
  }
});
