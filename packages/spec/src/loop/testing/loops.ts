import { builtInActions } from "../built-ins/index";
import { checkSpec } from "../check/check-spec";
import { ask, autonomy, call, context, each, finish } from "./specs";

const donated = (action_id, effect) => ({
  action_id,
  effect,
  description: "",
  args_schema: { type: "object" },
  idempotent: false,
  cost_usd: 0,
  connection: "shop",
});
const actions = [
  ...builtInActions,
  donated("order", "read_only"),
  donated("stock", "read_only"),
  donated("refund", "irreversible"),
  donated("note", "irreversible"),
  donated("label", "reversible"),
];

export const catalog = {
  ...context.catalog,
  actions: new Map(actions.map((action) => [action.action_id, action])),
  connections: new Map([...context.catalog.connections, ["other", { kind: "http" }]]),
};

export const test = (id, subject, check, expected, more) => ({
  id,
  node: "deterministic_check",
  subject: `{{ ${subject} }}`,
  check,
  expected,
  ...more,
});
export const when = (expression) => ({ when: `{{ ${expression} }}` });
export const amount = "steps.lookup.output.amount";
const tell = (id, text, more) => call("notify.send", { connection: "chat", to: "#ops", text }, { id, ...more });
const webhook = (more) => ({ webhook: { id: "{{ trigger.body.id }}", ...more } });
const fromBody = (name, type) => ({ name, type, default: `{{ trigger.body.${name} }}` });

/** Loops of the kinds that people write, each made afresh so that a test can edit it. */
const loops = {
  refund: () => ({
    trigger: webhook({ filter: "{{ trigger.body.lost && trigger.body.days >= 14 }}" }),
    inputs: [
      fromBody("order", "string"),
      { name: "share", type: "number", default: 1 },
      { name: "memo", type: "string", default: "None" },
    ],
    nodes: [
      call("order", { id: "{{ inputs.order }}" }, { id: "lookup" }),
      test("cap", amount, "less_than", 1000, { on_fail: { escalate: "Too large" } }),
      ask({
        id: "review",
        ...when(`${amount} >= 50`),
        question: `Refund {{ ${amount} }}?`,
        audience: ["owner", "lead@example.com"],
        timeout: "1d",
      }),
      call(
        "refund",
        { amount: `{{ ${amount} * inputs.share }}`, to: "{{ steps.lookup.output.account }}" },
        { id: "pay", shadow_output: { id: "r0" } },
      ),
      call("note", { text: "Refund {{ steps.pay.output.id }}" }, { id: "note" }),
    ],
    quality: { rubrics: [{ name: "paid", assert: "{{ steps.pay.visits == 1 && inputs.share <= 1 }}" }] },
  }),

  // One branch pays small sums at once, and the other asks.
  branches: () => ({
    inputs: [fromBody("sum", "number")],
    nodes: [
      test("small", "inputs.sum", "less_than", 50, { on_fail: { goto: "review" } }),
      call("refund", { amount: "{{ inputs.sum }}" }, { id: "auto", then: { goto: "note" } }),
      ask({ id: "review" }),
      call("refund", { amount: "{{ inputs.sum }}" }, { id: "asked" }),
      call("note", { text: "Paid" }, { id: "note" }),
    ],
  }),

  // Here it is the failing of a check that skips the question, and a decision is read later.
  shortcut: () => ({
    inputs: [fromBody("sum", "number"), { name: "floor", type: "number", default: 0 }],
    nodes: [
      test("positive", "inputs.sum", "greater_than", "{{ inputs.floor }}"),
      test("large", "inputs.sum", "greater_than", 100, { on_fail: { goto: "pay" } }),
      ask({ id: "review", on_reject: { continue: true } }),
      call(
        "refund",
        { amount: "{{ inputs.sum }}", reviewed: "{{ steps.review.visits > 0 }}" },
        { id: "pay", ...when("!steps.large.output.passed || steps.review.output.decision == 'approve'") },
      ),
    ],
  }),

  // Its guards end the case when they hold.
  exits: () => ({
    inputs: [{ name: "tier", type: "string", choices: ["a", "b"], default: "a" }],
    nodes: [
      finish({ id: "early", ...when("trigger.body.age < 2") }),
      test("tiny", "trigger.body.sum", "less_than", 5, { then: { complete: "Tiny" }, on_fail: { continue: true } }),
      test("known", "trigger.body.buyer", "not_equals", "", { on_fail: { escalate: "No buyer" } }),
      call("refund", { amount: "{{ trigger.body.sum }}" }, { id: "pay" }),
    ],
  }),

  stale: () => ({
    trigger: { cron: "0 9 * * 1-5" },
    nodes: [
      call("http.get", { connection: "shop", path: "/issues", query: { state: "open" } }, { id: "list" }),
      each(
        [
          test(
            "idle",
            "timestamp(case.started_at) - timestamp(item.updated)",
            "greater_than",
            "{{ duration('720h') }}",
            { on_fail: { complete: "Fresh" } },
          ),
          call("http.get", { connection: "shop", path: "/issues/{{ item.number }}" }, { id: "detail" }),
          call(
            "http.send",
            { connection: "shop", method: "PATCH", path: "/issues/{{ item.number }}", body: { state: "closed" } },
            { id: "close", ...when("item.votes < 5 && !steps.detail.output.body.pinned") },
          ),
        ],
        { id: "each", items: "{{ steps.list.output.body.filter(i, i.comments <= 3) }}", max_items: 30 },
      ),
      tell("report", "Looked at {{ size(steps.list.output.body) }} issues"),
    ],
  }),

  // A daily cap that is kept in memory.
  capped: () => ({
    inputs: [
      fromBody("sum", "number"),
      { name: "currency", type: "string", choices: ["EUR", "USD"], default: "{{ trigger.body.currency }}" },
    ],
    nodes: [
      call("memory.get", { key: "total" }, { id: "total" }),
      test(
        "room",
        "(steps.total.output.value == null ? 0 : steps.total.output.value) + inputs.sum <= 500",
        "is_true",
        undefined,
        { on_fail: { escalate: "Full" } },
      ),
      call("refund", { amount: "{{ inputs.sum }}" }, { id: "pay" }),
      call("memory.set", { key: "total", value: "{{ steps.total.output.value + inputs.sum }}" }, { id: "count" }),
      call("memory.set", { key: "last", value: "{{ case.id }}" }, { id: "last" }),
    ],
  }),

  triage: () => ({
    trigger: webhook({ verify: "github", filter: "{{ trigger.body.action in ['opened', 'reopened'] }}" }),
    nodes: [
      { id: "classify", node: "model", prompt: "Label: {{ trigger.body.title }}", on_fail: { escalate: "No model" } },
      ask({
        id: "review",
        ...when("steps.classify.output.confidence < 0.8 || trigger.body.files.exists(f, f.lines > 400)"),
        approvals: 2,
        audience: "team:support",
      }),
      call("label", { name: "{{ steps.classify.output.label }}" }, { id: "label" }),
      finish({ id: "done", reason: "Labelled" }),
    ],
    quality: { rubrics: [{ name: "fits", judge: "The label fits the title." }] },
    budget: { max_spend_usd: 0.1, max_daily_spend_usd: 2 },
  }),

  // It polls until an order has shipped, and lets the buyer object before it charges.
  polling: () => ({
    trigger: { every: "1h" },
    nodes: [
      call("order", { id: "last" }, { id: "poll" }),
      call("stock", { id: "last" }, { id: "stock" }),
      test("tries", "steps.poll.visits", "less_than", 6, { on_fail: { escalate: "Never shipped" } }),
      test("shipped", "steps.poll.output.progress", "greater_than", 99, { on_fail: { goto: "poll" } }),
      { id: "grace", node: "wait", for: "1h" },
      call("refund", { amount: 5 }, { id: "charge", retry: { max_attempts: 2 } }),
    ],
    escalation: { channel: "chat", on_budget_exhausted: "escalate" },
  }),

  // It changes nothing, and has no ids.
  monitor: () => ({
    trigger: { every: "5m" },
    nodes: [
      call("http.get", { connection: "shop", path: "/health" }),
      call("http.get", { connection: "shop", path: "/queue" }),
      test(undefined, "steps.n1.output.body.errors", "less_than", 5, { on_fail: { escalate: "Errors" } }),
      ask({ question: "Is the queue all right?", ...when("steps.n2.output.body.depth > 100") }),
    ],
  }),
};

/** What a test may do to a spec. */
function toolsFor(spec) {
  const listOf = (id) => [spec, ...spec.nodes].find(({ nodes }) => nodes?.some((node) => node.id === id)).nodes;
  const node = (id) => listOf(id).find((each) => each.id === id);
  const remove = (id) => listOf(id).splice(listOf(id).indexOf(node(id)), 1)[0];
  const insert = (id, added) => listOf(id).splice(listOf(id).indexOf(node(id)), 0, added);
  return {
    spec,
    node,
    remove,
    insert,
    set: (id, fields) => Object.assign(node(id), fields),
    move: (id, before) => insert(before, remove(id)),
    replace: (from, to) => {
      const text = JSON.stringify(spec);
      if (!text.includes(from)) throw new Error(`The spec has no ${from}.`);
      Object.assign(spec, JSON.parse(text.replaceAll(from, to)));
    },
  };
}

export function loopOf(name, edit = (_tools) => {}) {
  const draft = {
    purpose: "Do the job.",
    trigger: webhook(),
    budget: {},
    escalation: {},
    ...autonomy("irreversible"),
    ...loops[name](),
  };
  edit(toolsFor(draft));
  const { spec, errors } = checkSpec(JSON.parse(JSON.stringify(draft)), { ...context, catalog });
  if (!spec) throw new Error(JSON.stringify(errors));
  return spec;
}
