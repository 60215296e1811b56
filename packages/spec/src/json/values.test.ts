import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, parseJson, stringifyJson, wholeNumber } from "./values";

test.each([
  ["9007199254740991", 9007199254740991],
  ["9007199254740993", 9007199254740993n],
  ['{"a": [-9223372036854775808, 18446744073709551615]}', { a: [-9223372036854775808n, 18446744073709551615n] }],
  ["[820982911946154509.00]", [820982911946154509n]],
  [
    "[0.12345678901234568, 1234567890123456789e2, 1e-1234567890123456789]",
    [0.12345678901234568, 1.2345678901234568e20, 0],
  ],
  ['{"820982911946154509": "a 820982911946154509"}', { "820982911946154509": "a 820982911946154509" }],
  [
    String.raw`["\", 820982911946154509", "\\", 820982911946154509]`,
    ['", 820982911946154509', "\\", 820982911946154509n],
  ],
  ["1".repeat(400), Number.POSITIVE_INFINITY],
])("reads %s", (text, value) => expect(parseJson(text)).toEqual(value));

test.each(["{820982911946154509: 1}", "[0820982911946154509]", "[820982911946154509 1]", "820982911946154509."])(
  "%s fails as it does natively",
  (text) => {
    const failure = (parse) => {
      try {
        return parse(text);
      } catch (error) {
        return error.message;
      }
    };
    expect(failure(parseJson)).toBe(failure(JSON.parse));
  },
);

test("any key and any depth can hold a long number", () => {
  const text = '{"__proto__":820982911946154509}';
  expect(stringifyJson(parseJson(text))).toBe(text);
  let deep = parseJson(`${"[".repeat(50_000)}820982911946154509${"]".repeat(50_000)}`);
  while (Array.isArray(deep)) [deep] = deep;
  expect(deep).toBe(820982911946154509n);
});

test("a value comes back as it went, through text and through a structured clone", () => {
  const whole = fc.bigInt({ min: -(2n ** 80n), max: 2n ** 80n });
  const text = fc
    .array(fc.oneof(fc.constantFrom('"', "\\", ":", ",", " "), whole.map(String)))
    .map((all) => all.join(""));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      whole.map(wholeNumber),
      text,
      fc.double({ min: 0.001, max: 1e15, noNaN: true }),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(text, tie("value"), { maxKeys: 4, noNullPrototype: true }),
    ),
  }));
  const comesBack = (given, indent) => {
    expect(structuredClone(parseJson(stringifyJson(given, indent)))).toEqual(given);
    expect(parseJson(canonicalJson(given))).toEqual(given);
  };
  fc.assert(fc.property(value, fc.constantFrom(0, 2), comesBack), { seed: 1, numRuns: 300 });
});

test("canonical texts tell neighbours apart, and a number from its text", () => {
  expect([9007199254740992n, { b: 9007199254740993n, a: "9007199254740993" }].map(canonicalJson)).toEqual([
    "9007199254740992",
    '{"a":"9007199254740993","b":9007199254740993}',
  ]);
});
