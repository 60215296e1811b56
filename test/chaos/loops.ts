import { allow, invoke, question } from "../support/specs";
import { agentNodes } from "./agents";
import { keyedLoops } from "./keys";
import { mandatedLoops } from "./mandates";

/** Short, so that the calls of a killed worker are given up long before their lease ends. */
export const CALL_TIMEOUT_MS = 2000;
const PRICE_USD = 0.01;

export const actions = {
  look: { effect: "read_only", idempotent: true },
  quote: { effect: "read_only", idempotent: true, cost_usd: PRICE_USD },
  label: { effect: "reversible", idempotent: true },
  charge: { effect: "irreversible", idempotent: false },
};

const ITEMS = ["a", "b", "c"];

/**
 * The mix. Each case has a `ref`, and each call carries that and the name of its `part`, so that the recorder can tell
 * every call from every other. `weight` is a loop's share of the load, and `sends` the parts that complete a case.
 */
export function loopsFor(cases) {
  const loops = {
    payments: { weight: 5, steps: [["look"], ["charge"], ["label"]] },
    "send, ask, send": { weight: 3, steps: [["charge", "before"], question({ details: REF }), ["charge", "approved"]] },
    "ask the owner": { weight: 1, steps: [["charge", "approved"]], spec: allow("irreversible", "read_only") },
    unanswered: { weight: 1, steps: [question({ timeout: "2s", on_timeout: { continue: true } }), ["charge"]] },
    rehearsal: { weight: 2, rollout: "shadow", steps: [["look"], ["charge"], ["label"]] },
    narrow: { weight: 2, cap: 2, steps: [["charge"], { node: "wait", for: "300ms" }] },
    paid: {
      weight: 2,
      steps: [["quote"]],
      // Room for about half of its cases, and for two of a call's attempts.
      budget: { max_spend_usd: 2 * PRICE_USD, max_daily_spend_usd: Math.ceil(cases / 30) / 100 },
    },
    ...mandatedLoops(cases),
    ...keyedLoops,
    agent: { weight: 2, agent: true, steps: [["look"], ["charge", "first"], ["charge", "second"]] },
    "agent that asks": {
      weight: 1,
      agent: true,
      steps: [["look"], ["charge", "approved"]],
      spec: allow("irreversible", "read_only"),
    },
    batches: { weight: 1, steps: [], each: ITEMS },
    // With the default timeout, only a lapsed lease frees a dead worker's call.
    deliveries: { weight: 3, cap: 20, trigger: WEBHOOK, timeout: "30s", steps: [["charge"]] },
    "each second": { cap: 1, trigger: EVERY_SECOND, steps: [["charge"]] },
    "each second, slowly": { cap: 2, trigger: EVERY_SECOND, steps: [{ node: "wait", for: "2500ms" }, ["charge"]] },
    "each second, in shadow": { cap: 1, trigger: EVERY_SECOND, rollout: "shadow", steps: [["look"], ["charge"]] },
  };
  return Object.entries(loops).map(([name, loop]) => describe(name, loop));
}

const REF = { ref: "{{ inputs.ref }}" };
const WEBHOOK = { webhook: { verify: "token", id: "{{ trigger.body.ref }}" } };
const EVERY_SECOND = { every: "1s" };

function describe(name, loop) {
  const { weight = 0, rollout = "active", cap = 1000, trigger = { manual: true }, steps, each = [] } = loop;
  const { timeout = `${CALL_TIMEOUT_MS}ms` } = loop;
  const call = (action, part = action) =>
    invoke(
      action,
      { loop: name, ref: `{{ inputs.ref }}/${part}`, ...loop.args },
      { timeout, retry: { max_attempts: 4, backoff: "200ms" } },
    );
  const written = steps.map((step) => (Array.isArray(step) ? call(...step) : step));
  const nodes = loop.agent ? agentNodes(written) : written;
  if (each.length > 0) {
    nodes.push({
      node: "for_each",
      items: each,
      max_items: each.length,
      concurrency: 2,
      nodes: [call("charge", "{{ item }}")],
    });
  }
  const ref = trigger.every ? `${name} {{ trigger.due_at }}` : trigger.webhook && "{{ trigger.body.ref }}";
  const spec = {
    purpose: "Give the faults something to break.",
    trigger,
    inputs: [{ name: "ref", type: "string", required: true, default: ref }],
    nodes,
    ...allow("irreversible"),
    budget: { max_open_cases: cap, max_backoff: "1s", ...loop.budget },
    ...loop.spec,
  };
  const sends = [...steps.filter(Array.isArray).map(([action, part = action]) => part), ...each];
  return { name, weight, rollout, sends, spec, limit: loop.limit, keyed: loop.keyed };
}
