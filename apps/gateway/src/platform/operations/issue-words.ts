import { countOf, kindOf, listOf, quote } from "@loopgate/spec";
import type { z } from "zod";

const typeWords: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

const formatWords: Record<string, string> = {
  email: "an email address, such as name@example.com",
  url: "a web address, such as https://example.com",
  datetime: "a date and time, such as 2030-01-31T09:00:00Z",
};

/** What is wrong with a value, for a person. A schema's own message comes before this. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) {
    return `This field is required.${issue.code === "invalid_value" ? ` Give one of: ${issue.values.join(", ")}.` : ""}`;
  }
  switch (issue.code) {
    case "invalid_type":
      return `It must be ${typeWords[issue.expected] ?? issue.expected}, not ${kindOf(issue.input)}.`;
    case "invalid_value":
      return `It must be ${listOf(issue.values.map(quote), "or")}, not ${quote(issue.input)}.`;
    case "too_small":
      if (issue.minimum === 1 && unitOf(issue.origin)) return "It cannot be empty.";
      return describeBound(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "too_big":
      return describeBound(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum);
    case "invalid_format":
      return formatWords[issue.format] && `It must be ${formatWords[issue.format]}.`;
    case "invalid_union":
      return "It has none of the forms that are allowed here.";
    default:
      return undefined;
  }
}

function unitOf(origin: string): string | undefined {
  return { string: "character", array: "item" }[origin];
}

function describeBound(origin: string, relation: string, bound: number | bigint): string {
  const unit = unitOf(origin);
  return unit ? `It must have ${relation} ${countOf(Number(bound), unit)}.` : `It must be ${relation} ${bound}.`;
}
