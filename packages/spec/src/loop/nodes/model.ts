import { z } from "zod";
import { jsonObjectSchema, stringifyJson } from "../../json";
import type { Checking, Placement } from "../check/draft";
import { specDefaults } from "../program";
import { modelRoleSchema } from "../vocabulary";
import { shorten } from "../words";
import type { Verdict } from "./change-rules";
import { commonNodeFields, onFail } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("model").describe("Asks an AI model. Output: text, or JSON that fits output_schema."),
  ...commonNodeFields,
  role: modelRoleSchema.optional().describe("Which of the Mind's models. Default: fast."),
  prompt: z.string().min(1).describe("The request. May hold templates."),
  system: z.string().optional().describe("Standing instructions. May hold templates."),
  output_schema: jsonObjectSchema.optional().describe("A JSON Schema that the answer must fit."),
  max_output_tokens: z
    .int()
    .min(1)
    .max(10_000_000)
    .optional()
    .describe("Reaching it fails the step. Default: the route's, or 1024."),
  on_fail: onFail,
});

const costsMore: Verdict = { widens: "budget", says: "Each answer may cost more." };

export function checkModel(
  node: Pick<z.infer<typeof schema>, "role" | "output_schema"> & Placement,
  checking: Checking,
): void {
  checking.tools.checkModelRole(node.role ?? specDefaults.modelRole, [...node.path, "role"], checking);
  if (!node.output_schema) return;
  const path = [...node.path, "output_schema"];
  checking.report.willCompile(stringifyJson(node.output_schema), path);
  for (const problem of checking.tools.schemaProblems(node.output_schema)) {
    checking.report.error(path, `This is not a usable JSON Schema: ${problem}`);
  }
}

export const modelNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    role: { label: "the model", implied: specDefaults.modelRole, change: "sent" },
    prompt: { label: "the prompt", holds: "templates", change: "sent" },
    system: { label: "the model's instructions", holds: "templates", change: "sent" },
    output_schema: { label: "the shape of the answer", change: "sent" },
    max_output_tokens: {
      label: "the longest answer, in tokens,",
      // With none, the route's limit holds, which may be any. So taking one away counts as raising it.
      change: (before, after) => ({
        ...(Number(after ?? Infinity) > Number(before ?? specDefaults.maxOutputTokens) && costsMore),
        ...(Number(after ?? 0) < Number(before ?? Infinity) && { mayLeave: "failed" }),
      }),
    },
    on_fail: routes.on_fail,
  },
  modelRole: ({ role }) => role ?? specDefaults.modelRole,

  check: checkModel,

  describe: ({ role = specDefaults.modelRole, prompt }) => `Ask the ${role} model: ${shorten(prompt)}`,
};
