const call = (id, action, args, more = {}) => ({ id, node: "invoke_action", action, args, ...more });
const complete = (reason, output = undefined) => ({ node: "complete_escalate", outcome: "complete", reason, output });

export const checklist = (every = "5m") => ({
  name: "Release checklist",
  description: "A practice loop that touches nothing outside.",
  spec: {
    purpose: "Have the owner sign off the release checklist.",
    trigger: { every },
    nodes: [
      {
        node: "deterministic_check",
        check: "equals",
        subject: "green",
        expected: "green",
        on_fail: { escalate: "The build is not green" },
      },
      {
        node: "wait_human",
        question: "Is the checklist done?",
        timeout: "1h",
        on_timeout: { escalate: "Nobody signed off" },
      },
      complete("Signed off"),
    ],
    budget: { max_nodes_per_case: 5, max_wall_clock: "2h" },
  },
});

const refundInputs = [
  { name: "order", type: "string", required: true },
  { name: "amount", type: "number", required: true, description: "In US dollars." },
];
const refundArgs = { order: "{{ inputs.order }}", amount: "{{ inputs.amount }}" };

/** Refunds up to `threshold` go out unasked. With `previous`, it is that loop's next revision. */
export const refunds = (threshold = 50, previous = undefined) => ({
  name: "Refund approval",
  spec: {
    purpose: `Refund small amounts at once, and ask before any above $${threshold}.`,
    ...(previous && { supersedes: previous.loop_id, version: previous.version + 1 }),
    trigger: { webhook: { verify: "token" } },
    inputs: refundInputs.map((input) => ({ ...input, default: `{{ trigger.body.${input.name} }}` })),
    nodes: [
      call(
        "order",
        "orders.get",
        { order: "{{ inputs.order }}" },
        { on_fail: { escalate: "The order was not found" } },
      ),
      {
        id: "ask",
        node: "wait_human",
        when: `{{ inputs.amount > ${threshold} }}`,
        question: "Refund {{ inputs.amount }} dollars on order {{ inputs.order }}?",
        details: "{{ steps.order.output }}",
        timeout: "4h",
        on_timeout: { escalate: "Nobody decided the refund" },
      },
      call("refund", "refunds.create", refundArgs),
      complete("Refunded"),
    ],
    autonomy: { effect_ceiling: "irreversible", auto_run_max: "irreversible" },
    quality: {
      rubrics: [{ name: "Only delivered orders", assert: "{{ steps.order.output.status == 'delivered' }}" }],
      min_pass_rate: 0.9,
    },
    budget: { max_open_cases: 20 },
  },
});

/** Every refund waits on an action card. */
export const goodwill = () => ({
  name: "Goodwill credits",
  spec: {
    purpose: "Credit a customer whose parcel was late.",
    trigger: { manual: true },
    inputs: refundInputs,
    nodes: [call("credit", "refunds.create", { ...refundArgs, memo: { reason: "Late delivery", notify: true } })],
    autonomy: { effect_ceiling: "irreversible" },
    budget: { max_open_cases: 10, max_wall_clock: "2d" },
  },
});

export const triage = () => ({
  name: "Ticket triage",
  spec: {
    purpose: "Label each new support ticket.",
    trigger: { cron: "0 9 * * 1-5", timezone: "Europe/Rome" },
    nodes: [
      call("tickets", "tickets.list", {}, { on_fail: { fail: "The help desk did not answer" } }),
      {
        id: "each",
        node: "for_each",
        items: "{{ steps.tickets.output }}",
        max_items: 20,
        nodes: [
          {
            id: "new",
            node: "deterministic_check",
            check: "greater_than",
            subject: "{{ item.id }}",
            expected: 300,
            on_fail: { complete: "Seen before" },
          },
          call("label", "tickets.label", { ticket: "{{ item.id }}", label: "shipping" }),
        ],
      },
    ],
    autonomy: { effect_ceiling: "reversible", auto_run_max: "reversible" },
  },
});

/** A model writes, and two people of the finance team approve; a rejection goes back to the model. */
export const report = () => ({
  name: "Weekly report",
  spec: {
    purpose: "Draft the weekly support report and have finance review it.",
    trigger: { cron: "30 8 * * 1" },
    nodes: [
      { id: "draft", node: "model", prompt: "Sum up this week's tickets and refunds in one sentence." },
      {
        id: "review",
        node: "wait_human",
        question: "Is this week's report ready to go out?",
        audience: "team:finance",
        approvals: 2,
        timeout: "1d",
        fields: [
          { name: "headline", type: "string", required: true, default: "{{ steps.draft.output }}" },
          { name: "send_to", type: "string", choices: ["Managers", "Everyone"], required: true },
        ],
        on_reject: { goto: "draft" },
      },
      complete("Reviewed", "{{ steps.review.output.values }}"),
    ],
    budget: { max_spend_usd: 0.25, max_daily_spend_usd: 1 },
  },
});

export const stockWatch = (name = "Stock watch", more = {}) => ({
  name,
  spec: {
    purpose: "Notice when a best seller runs low.",
    trigger: { every: "15m" },
    nodes: [call("stock", "stock.get", { sku: "TEE-M" }, more)],
  },
});
