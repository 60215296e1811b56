import { z } from "zod";
import { type Json, jsonSchema } from "../../json";
import { describeValue } from "../describe/phrases";
import { hasTemplate } from "../templates/syntax";
import { kindOf, quote } from "../words";
import { commonNodeFields, onFail } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("deterministic_check").describe("Tests a value. Output: {passed}."),
  ...commonNodeFields,
  check: z
    .enum(["equals", "not_equals", "contains", "matches", "greater_than", "less_than", "is_true"])
    .describe("The test. equals is deep and converts nothing; matches takes an RE2 pattern."),
  subject: jsonSchema.describe("The value to test, usually a template."),
  expected: jsonSchema.optional().describe("What to compare it with. Every check but is_true needs it."),
  on_fail: onFail,
});

// CEL has no operator that does what `contains` does, so that one has a name of its own.
const relations = {
  equals: { words: "equals", op: "_==_" },
  not_equals: { words: "does not equal", op: "_!=_" },
  contains: { words: "contains", op: "holds" },
  matches: { words: "matches", op: "matches" },
  greater_than: { words: "is greater than", op: "_>_" },
  less_than: { words: "is less than", op: "_<_" },
  is_true: { words: "is true", op: undefined },
};

export const checkNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    check: { label: "the test", change: "flow" },
    subject: { label: "the value checked", holds: "templates", change: "flow" },
    expected: { label: "the value compared with", holds: "templates", change: "flow" },
    on_fail: routes.on_fail,
  },

  test({ check, subject = null, expected = null }): { op?: string; operands: Json[] } {
    if (check === "contains" && Array.isArray(subject)) return { op: "@in", operands: [expected, subject] };
    return { op: relations[check].op, operands: [subject, expected] };
  },

  check({ check, expected, path }, { report, tools }): void {
    const at = [...path, "expected"];
    if (check === undefined || check === "is_true") return;
    if (expected === undefined) report.error(at, `The check "${check}" needs something to compare with. Add expected.`);
    else if (check === "matches" && typeof expected !== "string") {
      report.error(at, `It must be a regular expression in a string, not ${kindOf(expected)}.`);
    } else if (check === "matches" && typeof expected === "string" && !hasTemplate(expected)) {
      report.willCompile(expected, at);
      const problem = tools.patternProblem(expected);
      if (problem) report.error(at, problem);
    } else if (/_than$/.test(check) && typeof expected === "string" && /^-?\d+(\.\d+)?$/.test(expected)) {
      report.warn(at, `${quote(expected)} is text. To compare numbers, remove the quotes.`);
    }
  },

  describe: ({ subject, check, expected }) =>
    `Check that ${describeValue(subject)} ${relations[check].words}${check === "is_true" ? "" : ` ${describeValue(expected)}`}`,
};
