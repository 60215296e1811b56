import { z } from "zod";
import { jsonSchema } from "../../json";
import { describeValue } from "../describe/phrases";
import { commonNodeFields, onFail } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("compute").describe("Works out a value once, for later steps to read. Output: that value."),
  ...commonNodeFields,
  value: jsonSchema.describe("Any JSON, whose strings may hold templates."),
  on_fail: onFail,
});

export const computeNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    value: { label: "the value", holds: "templates", change: "result" },
    on_fail: routes.on_fail,
  },
  computes: true,
  describe: ({ value }) => `Work out ${describeValue(value)}`,
};
