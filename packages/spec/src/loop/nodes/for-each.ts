import { z } from "zod";
import { jsonSchema } from "../../json";
import { describeValue } from "../describe/phrases";
import { specDefaults } from "../program";
import { countOf } from "../words";
import { byDirection } from "./change-rules";
import { commonNodeFields, onFail } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

// Its `nodes` are added in the table, where the schema of a node is whole.
const schema = z.strictObject({
  node: z.literal("for_each").describe("Runs nodes for each item. Output: each item's last output, in item order."),
  ...commonNodeFields,
  items: z.union([z.string(), z.array(jsonSchema)]).describe("A list, or a template that yields one."),
  concurrency: z.int().min(1).max(16).optional().describe("How many items run at once, up to 16. Default: 1."),
  max_items: z.int().min(1).max(1_000_000).optional().describe("More items fail the step. Default: 100."),
  on_fail: onFail,
});

export const forEachNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    items: { label: "the list", holds: "value", change: "items" },
    concurrency: {
      label: "the number of items at once",
      implied: specDefaults.concurrency,
      change: byDirection({
        up: { widens: "budget", says: "More items are under way before a failure can stop them." },
      }),
    },
    max_items: {
      label: "the most items",
      implied: specDefaults.maxItems,
      change: byDirection({
        up: { widens: "budget", says: "One case can act on more items." },
        down: { mayLeave: "failed" },
      }),
    },
    on_fail: routes.on_fail,
  },

  check({ items, max_items: most = specDefaults.maxItems, path }, { report }): void {
    if (!Array.isArray(items) || items.length <= most) return;
    report.warn(
      [...path, "items"],
      `It has ${items.length} items, and more than ${most} fail the step. Raise max_items.`,
    );
  },

  describe: ({ items }) =>
    Array.isArray(items) ? `For each of ${countOf(items.length, "item")}` : `For each item of ${describeValue(items)}`,
};
