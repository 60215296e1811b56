import { z } from "zod";
import { jsonSchema } from "../../json";
import { describeValue } from "../describe/phrases";
import { patternProblem } from "../templates/pattern";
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

const relations = {
  equals: "equals",
  not_equals: "does not equal",
  contains: "contains",
  matches: "matches",
  greater_than: "is greater than",
  less_than: "is less than",
  is_true: "is true",
};

export const checkNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    check: { label: "the test" },
    subject: { label: "the value checked", holds: "templates" },
    expected: { label: "the value compared with", holds: "templates" },
    on_fail: routes.on_fail,
  },

  check({ check, expected, path }, { report }): void {
    const at = [...path, "expected"];
    if (check === undefined || check === "is_true") return;
    if (expected === undefined) report.error(at, `The check "${check}" needs something to compare with. Add expected.`);
    else if (check === "matches" && typeof expected !== "string") {
      report.error(at, `It must be a regular expression in a string, not ${kindOf(expected)}.`);
    } else if (check === "matches" && typeof expected === "string" && !hasTemplate(expected)) {
      report.willCompile(expected, at);
      const problem = patternProblem(expected);
      if (problem) report.error(at, problem);
    } else if (/_than$/.test(check) && typeof expected === "string" && /^-?\d+(\.\d+)?$/.test(expected)) {
      report.warn(at, `${quote(expected)} is text. To compare numbers, remove the quotes.`);
    }
  },

  describe: ({ subject, check, expected }) =>
    `Check that ${describeValue(subject)} ${relations[check]}${check === "is_true" ? "" : ` ${describeValue(expected)}`}`,
};
