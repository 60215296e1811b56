import { checkSpec } from "../check/check-spec";

const action = (action_id, effect, more = {}) => [
  action_id,
  { action_id, description: "", effect, args_schema: { type: "object" }, idempotent: false, cost_usd: 0, ...more },
];

const refundArgs = {
  type: "object",
  properties: { amount: { type: "number" }, currency: { enum: ["usd", "eur"] } },
  required: ["amount"],
  additionalProperties: false,
};

export const catalog = {
  actions: new Map([
    action("http.get", "read_only"),
    action("notify.send", "irreversible"),
    action("refund", "irreversible", { args_schema: refundArgs }),
    action("label", "reversible"),
    action("search", "read_only", { cost_usd: 0.02 }),
  ]),
  connections: new Map([
    ["shop", { kind: "http" }],
    ["chat", { kind: "slack" }],
    ["llm", { kind: "openai" }],
  ]),
  models: { fast: [{ connection: "llm", model: "small", input_usd_per_mtok: 1, output_usd_per_mtok: 2 }] },
};
export const context = { catalog, directory: { emails: new Set(["lead@example.com"]), teams: new Set(["support"]) } };

export const draft = (nodes, more = {}) => ({ purpose: "Test.", trigger: { manual: true }, nodes, ...more });
export const ask = (more) => ({ node: "wait_human", question: "Go on?", ...more });
export const check = (subject, more) => ({
  node: "deterministic_check",
  check: "equals",
  subject,
  expected: 1,
  ...more,
});
export const call = (id, args, more) => ({ node: "invoke_action", action: id, args, ...more });
export const each = (nodes, more) => ({ node: "for_each", items: [1, 2], nodes, ...more });
export const finish = (more) => ({ node: "complete_escalate", outcome: "complete", ...more });
export const autonomy = (effect_ceiling, auto_run_max = effect_ceiling) => ({
  autonomy: { effect_ceiling, auto_run_max },
});

export function specOf(nodes, more) {
  const { spec, errors } = checkSpec(draft(nodes, more), context);
  if (!spec) throw new Error(JSON.stringify(errors));
  return spec;
}
