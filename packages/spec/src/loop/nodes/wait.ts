import { z } from "zod";
import { checkDuration } from "../check/fields";
import { describeSpan } from "../describe/phrases";
import { hasTemplate } from "../templates/syntax";
import { parseInstant } from "../time/instant";
import { quote, shorten } from "../words";
import { byDirection, type Verdict } from "./change-rules";
import { commonNodeFields, durationSchema } from "./common";
import type { NodeDescriptor } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("wait").describe("Lets time pass. Give either for or until. No output."),
  ...commonNodeFields,
  for: durationSchema.optional().describe("How long. May be a template."),
  until: z.string().optional().describe("An ISO 8601 instant, such as 2030-01-31T09:00:00Z. May be a template."),
});

const sooner: Verdict = { widens: "autonomy", says: "What follows the wait may happen sooner." };
const instantOf = (value: unknown): number => parseInstant(String(value)) ?? NaN;

export const waitNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    for: { label: "the wait", holds: "templates", change: byDirection({ down: sooner }) },
    until: {
      label: "the end of the wait",
      holds: "templates",
      change: (before, after) => (instantOf(after) >= instantOf(before) ? {} : sooner),
    },
  },
  waits: "for",
  hasNoOutput: true,

  check(node, { report }): void {
    const { path, until } = node;
    const given = (["for", "until"] as const).filter((field) => field in node || report.hasError([...path, field]));
    if (given.length !== 1)
      report.error(path, 'A wait needs exactly one of "for" (a duration) and "until" (an instant).');
    if (node.for !== undefined && !hasTemplate(node.for)) checkDuration(node.for, [...path, "for"], report, 0);
    if (until !== undefined && !hasTemplate(until) && parseInstant(until) === undefined) {
      report.error(
        [...path, "until"],
        `${quote(until)} is not an instant. Write one with its zone, such as "2030-01-31T09:00:00Z".`,
      );
    }
  },

  guards: (node) =>
    node.for === undefined ? `waits until ${shorten(node.until ?? "")}` : `waits ${describeSpan(node.for)}`,

  describe: (node) =>
    node.for === undefined ? `Wait until ${shorten(node.until ?? "")}` : `Wait ${describeSpan(node.for)}`,
};
