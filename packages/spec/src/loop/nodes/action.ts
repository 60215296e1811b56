import { z } from "zod";
import { isJsonObject, type Json, jsonObjectSchema, jsonSchema } from "../../json";
import { checkDuration } from "../check/fields";
import { describeUse } from "../describe/phrases";
import { actionUseOf } from "../describe/use";
import { specDefaults } from "../program";
import { byDirection } from "./change-rules";
import { commonNodeFields, durationSchema, onFail, onReject } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("invoke_action").describe("Calls an action. Output: the action's."),
  ...commonNodeFields,
  action: z.string().describe("An action_id from list_actions. Never a template."),
  args: z
    .union([jsonObjectSchema, z.string()])
    .optional()
    .describe("Fits the action's args_schema. Its values may hold templates, or it may be one template."),
  timeout: durationSchema.optional().describe("For each attempt. Default: 30s."),
  retry: z
    .strictObject({
      max_attempts: z.int().min(1).max(1_000).optional().describe("The first attempt counts. Default: 3."),
      backoff: durationSchema.optional().describe("The pause before the first retry. Default: 1s."),
    })
    .optional()
    .describe("How a call that is safe to repeat is retried."),
  idempotent: z.boolean().optional().describe("The owner accepts that this call may be sent twice."),
  on_fail: onFail,
  on_reject: onReject,
  shadow_output: jsonSchema.optional().describe("Stands for the output while the call is held in shadow."),
});

const byAttempts = byDirection({
  up: { widens: "budget", says: "The call may be tried more often." },
  down: { mayLeave: "failed" },
});

function attemptsOf(retry: Json | undefined): Json {
  return (isJsonObject(retry) && retry.max_attempts) || specDefaults.maxAttempts;
}

export const actionNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    action: { label: "the action", change: "sent" },
    args: { label: "the args", holds: "value", implied: {}, change: "sent" },
    timeout: {
      label: "the timeout",
      holds: "duration",
      implied: specDefaults.callTimeout,
      change: byDirection({ down: { mayLeave: "failed" } }),
    },
    retry: { label: "retrying", change: (before, after) => byAttempts(attemptsOf(before), attemptsOf(after)) },
    idempotent: {
      label: "accepting a repeated call",
      implied: false,
      change: byDirection({
        up: { widens: "autonomy", says: "After a failure the call may be sent twice, with nobody asked." },
      }),
    },
    shadow_output: { label: "its output in shadow", holds: "templates", onlyIfHeld: true, change: "result" },
    on_fail: routes.on_fail,
    on_reject: routes.on_reject,
  },
  calls: ({ action, args }) => (action === undefined ? [] : [{ action, args }]),

  check({ action, args, retry, path }, checking): void {
    checkDuration(retry?.backoff, [...path, "retry", "backoff"], checking.report, 0);
    if (action !== undefined) checking.tools.checkCall({ action, args }, path, checking);
  },

  describe: (node) => `Call ${describeUse(actionUseOf(node))}`,
};
