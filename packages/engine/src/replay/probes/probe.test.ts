import { describe, expect, test } from "vitest";
import { probe, replay, verdictOf, withSample } from "../../index";
import { shadow, start } from "../../testing/run";
import { ask, autonomy, call, catalog, check, each, programOf, think } from "../../testing/specs";

const read = call("read", { id: "{{ trigger.body.id }}" }, { id: "order" });
const total = "steps.order.output.total";
const refund = (amount = `{{ ${total} }}`, more = {}) => call("refund", { amount }, more);
const cap = (subject, bound, more) =>
  check(subject, bound, { check: "less_than", on_fail: { escalate: "No" }, ...more });
const guard = (expression) =>
  check(`{{ ${expression} }}`, undefined, { check: "is_true", on_fail: { escalate: "No" } });
const order = {
  total: 20,
  cents: "2000",
  country: "DE",
  email: "a@acme.com",
  tags: ["new"],
  vip: false,
  placed: "2030-01-30T12:00:00Z",
  lines: [
    { price: 3, count: 1 },
    { price: 4, count: 2 },
  ],
};
const body = { id: "o1", amount: 20, lost: true };

/** Runs one delivery under `make(from)` with every question approved, and reviews `make(to)` over it. */
function review(make, from, to, options = {}) {
  const specOf = (value, version) => {
    const made = make(value);
    const { nodes, ...blocks } = Array.isArray(made) ? { nodes: made } : made;
    const budget = { max_spend_usd: 1, max_nodes_per_case: 1000 };
    return [nodes, { ...autonomy(), trigger: { webhook: {} }, budget, version, ...blocks }];
  };
  const trigger = { source: "webhook", due_at: "2030-01-31T12:00:00.000Z", body };
  const run = start(...specOf(from, 1), { start: { trigger }, ...options });
  while (run.state.wakeAt !== null) run.openCards.length > 0 ? run.answer("approve") : run.succeed(order);

  const [base, revision, past] = structuredClone([run.program, programOf(...specOf(to, 2)), run.past]);
  const { report, visited } = replay(revision, past, { catalog });
  const probed = structuredClone(probe(base, revision, [past], { catalog }));
  const moved = probed.probes.map(({ changed }) =>
    changed.map(({ path, after }) => `${path} ${JSON.stringify(after)}`).join(", "),
  );
  return { ...verdictOf([report], new Set(visited), probed), history: report.verdict, probes: probed.probes, moved };
}

test.each([{}, shadow])("a raised cap is probed at both bounds and beside them (%j)", (options) => {
  const { verdict, history, probes, moved } = review(
    (n) => [read, cap(`{{ ${total} }}`, n), refund()],
    1000,
    1e6,
    options,
  );
  expect([verdict, history, moved]).toEqual(["differs", "same", [`${total} 1000`, `${total} 1001`, `${total} 999999`]]);
  expect(probes[0]).toMatchObject({
    verdict: "different",
    widens: true,
    text: "With total 1000, version 1 escalates; version 2 asks nobody, and calls refund with amount 1000.",
    changed: [{ path: total, before: 20, after: 1000 }],
    after: { mutations: [{ action: "refund", args: { amount: 1000 }, how: "unasked" }] },
  });
});

test("a call that loses its question but still needs a card is not told as unasked", () => {
  const make = (n) => ({
    nodes: [read, ask({ when: `{{ ${total} > ${n} }}` }), refund()],
    autonomy: { effect_ceiling: "irreversible" },
  });
  expect(review(make, 50, 100).probes[0].words).toMatchObject({
    before: "asks 1 question and needs approval to call refund with amount 51",
    after: "asks no question and needs approval to call refund with amount 51",
  });
});

describe("a change that history does not show is found", () => {
  const guarded = (expression) => [read, guard(expression), refund()];
  const limited = (value) => ({
    inputs: [{ name: "limit", type: "number", default: value }],
    nodes: [read, cap(`{{ ${total} }}`, "{{ inputs.limit }}"), refund()],
  });
  const throughDefault = (n) => ({
    inputs: [{ name: "cents", type: "number", default: "{{ trigger.body.amount * 100 }}" }],
    nodes: [cap("{{ inputs.cents }}", n), call("read", { n: "{{ inputs.cents }}" }), refund("{{ inputs.cents }}")],
  });
  const perLine = (n) => [
    read,
    each("{{ steps.order.output.lines.filter(l, l.count > 1) }}", [
      ask({ when: `{{ item.price * item.count >= ${n} }}` }),
      refund("{{ item.price }}"),
    ]),
  ];
  const filtered = (filter) => ({ trigger: { webhook: { filter } }, nodes: [refund(1)] });
  const out = "steps.order.output";

  test.each([
    ["in when", (n) => [read, ask({ when: `{{ ${total} >= ${n} }}` }), refund()], 50, 500, `${total} 50`],
    [
      "in a when that asks sooner",
      (n) => [read, ask({ when: `{{ ${total} >= ${n} }}` }), refund()],
      50,
      30,
      `${total} 30`,
    ],
    [
      "in a second question",
      (n) => [read, ask(), ask({ question: "Finance?", when: `{{ ${total} > ${n} }}` }), refund()],
      50,
      500,
      `${total} 51`,
    ],
    ["in an operator", guarded, `${total} < 100`, `${total} <= 100`, `${total} 100`],
    ["behind arithmetic", guarded, `${total} * 4 + 10 < 110`, `${total} * 4 + 10 < 990`, `${total} 25`],
    ["by a fraction", guarded, `${total} < 99.5`, `${total} < 99.75`, `${total} 99.5`],
    [
      "in a number written as text",
      guarded,
      `double(${out}.cents) / 100 < 50`,
      `double(${out}.cents) / 100 < 90`,
      `${out}.cents "5000"`,
    ],
    ["in an arg", (n) => [read, refund(`{{ ${total} > ${n} ? ${n} : ${total} }}`)], 100, 900, `${total} 101`],
    ["in a limit that is an input's default", limited, 100, 900, `${total} 100`],
    ["in the body, behind a default and a read", throughDefault, 5000, 9000, "trigger.body.amount 50"],
    ["in an item", perLine, 50, 500, `${out}.lines[1].price 25`],
    [
      "inside all()",
      guarded,
      `${out}.lines.all(l, l.price < 10)`,
      `${out}.lines.all(l, l.price < 99)`,
      `${out}.lines[0].price 10`,
    ],
    ["in a count", guarded, `size(${out}.tags) < 2`, `size(${out}.tags) < 9`, `${out}.tags ["new","new"]`],
    [
      "in max_items",
      (max_items) => [read, each(`{{ ${out}.tags }}`, [refund(1)], { max_items })],
      2,
      60,
      `${out}.tags ["new","new","new"]`,
    ],
    [
      "in an age",
      (age) => guarded(`timestamp(case.started_at) - timestamp(${out}.placed) < duration('${age}')`),
      "48h",
      "720h",
      `${out}.placed "2030-01-29T12:00:00.000Z"`,
    ],
    [
      "in a list",
      guarded,
      `${out}.country in ['DE', 'FR']`,
      `${out}.country in ['DE', 'FR', 'XX']`,
      `${out}.country "XX"`,
    ],
    [
      "in a contains check",
      (list) => [read, check(list, `{{ ${out}.country }}`, { check: "contains" }), refund()],
      ["DE"],
      ["DE", "XX"],
      `${out}.country "XX"`,
    ],
    ["in a tag", guarded, `!('fraud' in ${out}.tags)`, `!('spam' in ${out}.tags)`, `${out}.tags[0] "fraud"`],
    [
      "in a part of a text",
      guarded,
      `${out}.email.split('@')[1] != 'evil.com'`,
      `${out}.email != ''`,
      `${out}.email "a@evil.com"`,
    ],
    [
      "in a pattern",
      (expected) => [read, check(`{{ ${out}.email }}`, expected, { check: "matches" }), refund()],
      "^\\w+@acme\\.com$",
      "^\\w+@(acme|evil)\\.com$",
      `${out}.email "a@evil.com"`,
    ],
    ["in a flag", guarded, `${total} < 50 && !${out}.vip`, `${total} < 50`, `${out}.vip true`],
    [
      "in a field that no case had",
      guarded,
      `${total} < 50`,
      `${total} < 50 || (has(trigger.body.pass) && trigger.body.pass == 'open')`,
      `${total} 50, trigger.body.pass "open"`,
    ],
    ["in a table", (n) => guarded(`${total} < {'DE': 50, 'XX': ${n}}[${out}.country]`), 10, 50, `${out}.country "XX"`],
    ["in the filter", filtered, "{{ trigger.body.lost }}", undefined, "trigger.body.lost false"],
    [
      "in a check's route",
      (on_fail) => [read, cap(`{{ ${total} }}`, 100, { on_fail }), refund()],
      { fail: "No" },
      { continue: true },
      `${total} 100`,
    ],
    [
      "in a question's route",
      (on_timeout) => [ask({ id: "sure", timeout: "1h", on_timeout }), refund(1)],
      undefined,
      { continue: true },
      'steps.sure.status "timed out"',
    ],
    [
      "in a jump over a check",
      (then) => [{ ...read, then }, cap(`{{ ${total} }}`, 100), refund(undefined, { id: "pay" })],
      undefined,
      { goto: "pay" },
      `${total} 100`,
    ],
    [
      "in the order of nodes",
      (isLate) => [read, ...[cap(`{{ ${total} }}`, 100), refund()][isLate ? "toReversed" : "slice"]()],
      false,
      true,
      `${total} 100`,
    ],
    [
      "in a model's answer",
      (n) => [think({ id: "order" }), cap(`{{ ${total} }}`, n), refund()],
      100,
      900,
      `${total} 100`,
    ],
    [
      "where two values must move",
      (n) => guarded(`!(${out}.country == 'US' && ${total} > ${n})`),
      100,
      900,
      `${out}.country "US", ${total} 101`,
    ],
  ])("%s", (_where, make, from, to, expected) => {
    const { verdict, history, moved } = review(make, from, to);
    expect(moved).toContain(expected);
    expect([verdict, history]).toEqual(["differs", "same"]);
  });
});

test("a stricter revision differs too, and lets nothing more through", () => {
  const { probes } = review((n) => [read, cap(`{{ ${total} }}`, n), refund()], 1000, 500);
  expect(probes.map(({ widens }) => widens)).toEqual([false, false, false]);
});

test("an input that was given by hand is moved itself", () => {
  const make = (n) => ({
    inputs: [{ name: "n", type: "number" }],
    nodes: [cap("{{ inputs.n }}", n), refund("{{ inputs.n }}")],
  });
  const { probes } = review(make, 50, 60, { inputs: { n: 20 } });
  expect(probes[0]).toMatchObject({ inputs: { n: 50 }, changed: [{ path: "inputs.n", before: 20, after: 50 }] });
});

test("a change that alters nothing is the same, with no probe", () => {
  const guarded = (expression) => [read, guard(expression), ask({ when: `{{ ${total} > 50 }}` }), refund()];
  for (const to of [`${total}<100`, `100 > ${total}`, `!(${total} >= 100)`]) {
    expect(review(guarded, `${total} < 100`, to)).toMatchObject({ verdict: "same", probes: [] });
  }
});

test("what nothing has tried is untested, and is named", () => {
  const rare = (n) => [read, refund(n, { id: "pay", when: `{{ ${total} > 500 }}` })];
  expect(review(rare, 1, 2)).toMatchObject({
    verdict: "untested",
    untested: ["No case came to the changed step pay."],
  });
  const rescue = (has) => [{ ...read, then: { complete: "Done" } }, ...(has ? [refund(1, { id: "pay" })] : [])];
  expect(review(rescue, true, false).untested).toEqual(["No case came to the removed step pay."]);
  expect(verdictOf([], new Set(), undefined).verdict).toBe("untested");
});

test("the probes that are listed, and the work of looking for them, are bounded", () => {
  const many = (n) => [
    read,
    ...Array.from({ length: 30 }, (_, at) => refund(at, { when: `{{ ${total} == ${n + at} }}` })),
  ];
  expect(review(many, 100, 200).probes).toHaveLength(20);
  const idle = (n) => [
    read,
    ...Array.from({ length: 150 }, (_, at) => cap(`{{ ${total} }}`, n + at, { on_fail: { continue: true } })),
  ];
  expect(review(idle, 1000, 2000)).toMatchObject({
    verdict: "untested",
    untested: [expect.stringContaining("too much")],
  });
});

test("the cases that probes start from go as many ways as they can", () => {
  const pastOf = (id, subject) => start([check(subject, 1)], {}, { start: { id } }).past;
  const cases = [...Array.from({ length: 20 }, (_, at) => pastOf(`c${at}`, 1)), pastOf("rare", 2), pastOf("c0", 1)];
  const ids = cases.reduce(withSample, []).map(({ recording }) => recording.case.id);
  expect([ids.length, new Set(ids).size, ids.at(-1)]).toEqual([4, 4, "rare"]);
});
