import { specSchema, toProgram } from "@loopgate/spec";

export const programOf = (nodes, spec = {}) =>
  toProgram(specSchema.parse({ purpose: "Test one rule.", trigger: { manual: true }, nodes, ...spec }));

export const check = (subject, expected, more = {}) => ({
  node: "deterministic_check",
  check: "equals",
  subject,
  expected,
  ...more,
});
export const ask = (more = {}) => ({ node: "wait_human", question: "Go on?", ...more });
export const call = (action, args = {}, more = {}) => ({ node: "invoke_action", action, args, ...more });
export const think = (more = {}) => ({ node: "model", prompt: "Label it.", max_output_tokens: 100, ...more });
export const each = (items, nodes, more = {}) => ({ node: "for_each", items, nodes, ...more });
export const pause = (length, more = {}) => ({ node: "wait", for: length, ...more });
export const finish = (output = null, more = {}) => ({
  node: "complete_escalate",
  outcome: "complete",
  output,
  ...more,
});

export const autonomy = (auto_run_max = "irreversible", more = {}) => ({
  autonomy: { effect_ceiling: "irreversible", auto_run_max, ...more },
});

const action = (action_id, effect, more = {}) => [
  action_id,
  { action_id, description: "", effect, args_schema: { type: "object" }, idempotent: false, cost_usd: 0, ...more },
];
const route = (model) => ({ connection: model, model, input_usd_per_mtok: 10, output_usd_per_mtok: 20 });

export const catalog = {
  actions: new Map([
    action("read", "read_only"),
    action("paid", "read_only", { cost_usd: 0.02 }),
    action("tag", "reversible", { idempotent: true }),
    action("mail", "irreversible"),
    action("refund", "irreversible", {
      args_schema: { type: "object", properties: { amount: { type: "number" } }, required: ["amount"] },
    }),
  ]),
  connections: new Map(),
  models: { fast: [route("first"), route("second")] },
};

/** The catalog with one action changed, or removed if `changes` is null. */
export function catalogWith(id, changes) {
  const actions = new Map(catalog.actions);
  if (changes) actions.set(id, { ...actions.get(id), ...changes });
  else actions.delete(id);
  return { ...catalog, actions };
}
