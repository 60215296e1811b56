import fc from "fast-check";
import { error, Run } from "./run";
import { ask, call, check, each, finish, pause, programOf, think } from "./specs";

const maybe = (arbitrary, weight = 2) => fc.oneof({ arbitrary: fc.constant(undefined), weight }, arbitrary);
const pick = fc.constantFrom;

// `goto` holds a number and templates hold `$` until the nodes have their ids.
const route = fc.oneof(
  { arbitrary: pick({ continue: true }, { complete: "Done" }), weight: 3 },
  { arbitrary: fc.record({ goto: fc.nat(5) }), weight: 3 },
  pick({ fail: "No" }, { escalate: "Help" }, { escalate: "Saw {{ steps.$.output }}" }),
);
const value = pick(1, 1, 2, "{{ steps.$.visits }}", "{{ steps.$.output }}", "{{ steps.$.status }}", "{{ ITEM }}");
const routed = (arbitrary, ...routes) =>
  fc
    .tuple(
      arbitrary,
      fc.record({
        when: maybe(pick(false, "{{ steps.$.visits < 2 }}", "{{ steps.$.output != null }}"), 6),
        then: maybe(route, 8),
        ...Object.fromEntries(routes.map((name) => [name, maybe(route, 1)])),
      }),
    )
    .map(([node, more]) => ({ ...node, ...more }));

const action = fc
  .tuple(pick("read", "paid", "tag", "mail", "mail", "refund"), value, maybe(pick({ ok: true })), maybe(pick(true), 6))
  .map(([id, amount, shadow_output, idempotent]) => call(id, { amount }, { shadow_output, idempotent }));

const plainNode = fc.oneof(
  { arbitrary: routed(action, "on_fail", "on_reject"), weight: 8 },
  {
    arbitrary: routed(
      value.map((subject) => check(subject, 1)),
      "on_fail",
    ),
    weight: 2,
  },
  {
    arbitrary: routed(
      maybe(pick("1m", "1h"), 1).map((timeout) => ask({ timeout })),
      "on_reject",
      "on_timeout",
    ),
    weight: 3,
  },
  { arbitrary: routed(pick(think(), think({ prompt: "About {{ steps.$.output }}" })), "on_fail"), weight: 2 },
  { arbitrary: routed(pick(pause("0s"), pause("10s"), { node: "wait", until: "2030-01-31T12:00:30Z" })), weight: 2 },
  // More steps than one transition takes, so that events arrive while the case still has work in hand.
  { arbitrary: pick(each(Array(70).fill(0), [check(1, 1), check(1, 1, { when: false })])), weight: 2 },
  routed(pick(finish("{{ steps.$.output }}"), finish(null, { outcome: "escalate" }))),
);

function nodes(depth) {
  const loop = () =>
    fc
      .tuple(fc.array(fc.nat(2), { maxLength: 4 }), nodes(depth - 1), fc.integer({ min: 1, max: 3 }))
      .map(([items, inner, concurrency]) => each(items, inner, { concurrency }));
  const node = depth === 0 ? plainNode : fc.oneof({ arbitrary: plainNode, weight: 2 }, routed(loop()));
  return fc.array(node, { minLength: 1, maxLength: 4 });
}

function identify(list, prefix, isInner) {
  const ids = list.map((_node, index) => `${prefix}${index}`);
  return list.map(({ nodes: inner, ...node }, index) => {
    const text = JSON.stringify(node, (key, field) => (key === "goto" ? ids[field % ids.length] : field))
      .replaceAll("$", ids[Math.max(0, index - 1)])
      .replaceAll("ITEM", isInner ? "item" : "3");
    return { ...JSON.parse(text), id: ids[index], ...(inner && { nodes: identify(inner, `${ids[index]}_`, true) }) };
  });
}

const programs = fc
  .record({
    list: nodes(2),
    autonomy: fc.record({
      effect_ceiling: pick("irreversible"),
      auto_run_max: pick("read_only", "reversible", "irreversible"),
    }),
    escalation: fc.record({ max_open: pick(1, 10), on_budget_exhausted: pick("fail", "escalate") }),
    budget: fc.record({
      max_nodes_per_case: pick(5, 30, 400, 400),
      max_wall_clock: pick("2m", "2h", "2d"),
      max_spend_usd: pick(0, 0.05, 1),
      max_daily_spend_usd: maybe(pick(0.03, 0.1)),
    }),
  })
  .map(({ list, ...spec }) => programOf(identify(list, "s", false), spec));

const moves = fc.array(fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)), { minLength: 20, maxLength: 80 });

export const stories = fc.record({
  program: programs,
  rollout: pick("active", "active", "active", "shadow"),
  byAgent: pick(false, false, false, true),
  openEscalations: pick(0, 1),
  spentTodayMicros: pick(0, 20_000),
  moves,
  retryMoves: moves,
});

const results = [
  ...[1, 1, 2, { n: 1 }, "text"].map((output) => ({ kind: "succeeded", output })),
  ...[10, 1e6].map((outputTokens) => ({ kind: "succeeded", output: 1, usage: { inputTokens: 5, outputTokens } })),
  ...["failed", "busy", "not_sent", "unknown", "unknown"].map((kind) => ({ kind, error: error(kind) })),
  { kind: "pending" },
];
const decisions = {
  question: ["approve", "approve", "approve", "reject"],
  action: ["approve", "approve", "approve", "reject"],
  uncertain: ["done", "retry", "reject"],
};

function makeMove(run, [kind, which, how]) {
  const among = (list, n = which) => list[n % list.length];
  if (kind === 99) return run.cancel();
  if (kind === 98) return run.with({ rollout: "shadow" });
  if (kind === 97) return run.with({ target: () => ({ fingerprint: `v${which}`, approved: false, pulled: how < 50 }) });
  if (kind > 92) return run.later(among([1000, 40_000, 3_600_000, 86_400_000]));
  if (kind > 89 && run.performed.length > 0) return run.report(among(results, how), among(run.performed));

  const choices = [
    ...[...run.ready].map((step) => () => run.begin(step)),
    ...[...run.underWay.values()].map((attempt) => () => run.report(among(results, how), attempt)),
    ...run.openCards
      .filter((card) => card.step !== null)
      .map((card) => () => {
        const edit = card.kind === "action" && how > 70 ? { args: { amount: how } } : {};
        run.answer(among(decisions[card.kind], how), edit, card);
      }),
  ];
  return choices.length === 0 || kind > 84 ? run.wake() : among(choices)();
}

/** Makes the moves, then lets the case run out by itself. `watch` sees the run after every move. */
export function playOut(run, list, watch = () => {}) {
  for (const move of list) {
    makeMove(run, move);
    watch(run);
  }
  for (let ticks = 0; run.state.wakeAt !== null && ticks < 2_000; ticks += 1) watch(run.wake());
  return run;
}

export function begin({ program, rollout, byAgent, openEscalations, spentTodayMicros }) {
  return new Run(program, { start: { byAgent }, world: { rollout, openEscalations, spentTodayMicros } });
}
