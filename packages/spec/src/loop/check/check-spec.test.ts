import fc from "fast-check";
import { expect, test } from "vitest";
import { ask, autonomy, call, catalog, check, context, draft, each, finish } from "../testing/specs";
import { checkSpec } from "./check-spec";

const all = autonomy("irreversible");
const model = (more) => ({ node: "model", prompt: "Sum up.", ...more });
const when = (trigger, more) => draft([finish()], { trigger, ...more });
const one = (node, more) => draft([node], more);
const problem = (path, message) => ({ path: `spec.${path}`, message: expect.stringMatching(message) });

test("a sound spec gets its defaults, and its nodes stay as written", () => {
  const nodes = [
    call("http.get", { connection: "shop", path: "/{{ inputs.id }}" }, { id: "look-up" }),
    each([check("{{ item + index + steps['look-up'].visits }}", { id: "inner", on_fail: { goto: "inner" } })]),
    ask({ audience: ["Lead@example.com", "team:support"], approvals: 2, details: "{{ strings.quote(case.id) }}" }),
    { node: "wait", for: "{{ string(inputs.id) + 's' }}" },
  ];
  const { spec, errors, warnings } = checkSpec(draft(nodes, { inputs: [{ name: "id", type: "number" }] }), context);
  expect([errors, warnings, spec.nodes]).toEqual([[], [], nodes]);
  expect(spec.budget).toEqual({ max_nodes_per_case: 100, max_wall_clock: "7d", max_spend_usd: 0, max_open_cases: 1 });
});

test.each([
  ["owner", /gateway supplies the owner/, one(ask(), { owner: "x" })],
  ["rollout", /gateway supplies the rollout/, one(ask(), { rollout: "active" })],
  ["budget.max_open_case", /"max_open_cases"/, one(ask(), { budget: { max_open_case: 2 } })],
  ["budget.max_open_cases", /100,000/, one(ask(), { budget: { max_open_cases: 100_001 } })],
  ["budget.max_wall_clock", /too long/, one(ask(), { budget: { max_wall_clock: "99999999999d" } })],
  ["autonomy.auto_run_max", /above effect_ceiling/, one(ask(), autonomy("read_only", "reversible"))],
  ["autonomy.effect_ceiling", /"irreversible"/, one(call("label"), { autonomy: { effect_ceiling: "irreversable" } })],
  ["escalation.channel", /kind openai/, one(ask(), { escalation: { channel: "llm" } })],
  ["trigger", /Keep one/, when({ every: "5m", manual: true })],
  ["trigger.every", /no unit/, when({ every: "300" })],
  ["trigger.every", /at least "1s"/, when({ every: "500ms" })],
  ["trigger.cron", /has 0/, when({ cron: "" })],
  ["trigger.cron", /has 4/, when({ cron: "* * * *" })],
  ["trigger.cron", /has 6/, when({ cron: "* 15 3 * * *" })],
  ["trigger.cron", /not a cron/, when({ cron: "61 * * * *" })],
  ["trigger.cron", /never occurs/, when({ cron: "0 0 31 2 *" })],
  ["trigger.timezone", /Mars\/Base/, when({ cron: "@daily", timezone: "Mars/Base" })],
  ["trigger.webhook.filter", /not known yet/, when({ webhook: { filter: "{{ steps.n1.visits > 0 }}" } })],
  ["trigger.webhook.id", /lower case/, when({ webhook: { id: "{{ trigger.headers['X-Id'] }}" } })],
  ["inputs[0].default", /required/, when({ every: "5m" }, { inputs: [{ name: "n", type: "number", required: true }] })],
  ["inputs[0].default", /a number/, one(ask(), { inputs: [{ name: "n", type: "number", default: "1" }] })],
  [
    "quality.rubrics[0].assert",
    /no input "n"/,
    one(ask(), { quality: { rubrics: [{ name: "a", assert: "{{ inputs.n }}" }] } }),
  ],
  ["nodes", /201 nodes/, one(each(Array(200).fill(ask())))],
  ["nodes[0].node", /"wait_human"/, draft([{ node: "wait_humn", id: "a" }, ask({ then: { goto: "a" } })])],
  ["nodes[0].question", /NUL/, one(ask({ question: "a\0" }))],
  ["nodes[0].timeout", /duration/, one(ask({ timeout: 300 }))],
  ["nodes[0].when", /exactly one template/, one(ask({ when: "inputs.n > 1" }))],
  ["nodes[0].id", /cannot be a name/, one(ask({ id: "two words" }))],
  ["nodes[1].id", /Duplicate/, draft([ask({ id: "a" }), ask({ id: "a" })])],
  ["nodes[0].id", /default id/, draft([ask({ id: "n2" }), ask()])],
  ["nodes[0].on_reject.goto", /"review"/, one(ask({ id: "review", on_reject: { goto: "reviwe" } }))],
  ["nodes[0].then.goto", /cannot enter/, draft([ask({ then: { goto: "a" } }), each([ask({ id: "a" })])])],
  ["nodes[0].nodes[0].then.goto", /stays in/, one(each([ask({ then: { goto: "n1" } })]))],
  ["nodes[0].on_fail.fail", /does not parse/, one(check(1, { on_fail: { fail: "{{ 1 + }}" } }))],
  ["nodes[0].subject", /only in the nodes inside/, one(check("{{ item }}"))],
  ["nodes[0].subject", /no function "sise".*"size"/, one(check("{{ sise('a') }}"))],
  ["nodes[0].subject", /4000/, one(check(`{{ '${"a".repeat(4_000)}' }}`))],
  ["nodes[1].subject", /steps\.n1\.output/, draft([each([ask({ id: "a" })]), check("{{ steps.a.output }}")])],
  ["nodes[0].expected", /regular expression/, one(check("a", { check: "matches", expected: "(" }))],
  ["nodes[0].expected", /Add expected/, one(check("a", { expected: undefined }))],
  ["nodes[0].audience", /"lead@example.com"/, one(ask({ audience: "led@example.com" }))],
  ["nodes[0].audience", /cannot be a template/, one(ask({ audience: "{{ trigger.body }}" }))],
  ["nodes[0].action", /"refund"/, one(call("refnud"), all)],
  ["nodes[0].action", /cannot be a template/, one(call("{{ trigger.body }}"))],
  ["nodes[0].action", /effect_ceiling/, one(call("label"))],
  ["nodes[0].args.amount", /number/, one(call("refund", { amount: "all", currency: "{{ case.id }}" }), all)],
  ["nodes[0].args.connection", /"shop"/, one(call("http.get", { connection: "shopp" }))],
  ["nodes[0].args.connection", /slack or smtp/, one(call("notify.send", { connection: "shop" }), all)],
  ["nodes[0].args.connection", /cannot be a template/, one(call("http.get", { connection: "{{ case.id }}" }))],
  ["nodes[0].args", /in advance/, one(call("http.get", "{{ trigger.body }}"))],
  ["nodes[0].output_schema", /JSON Schema/, one(model({ output_schema: { type: "text" } }))],
  ["nodes[0]", /exactly one/, one({ node: "wait", for: "1m", until: "2030-01-01" })],
  ["nodes[0].until", /not an instant/, one({ node: "wait", until: "tomorrow" })],
])("refuses %s: %s", (path, message, given) => {
  expect(checkSpec(given, context)).toMatchObject({ spec: null, errors: [problem(path, message)] });
});

test.each([
  ["nodes[0].timeout", /max_wall_clock/, one(ask({ timeout: "8d" }))],
  ["nodes[1]", /unreachable/, draft([finish(), ask()])],
  ["budget.max_nodes_per_case", /101 steps/, one(each([ask()], { items: "{{ trigger.body }}" }))],
  ["nodes[0]", /max_spend_usd/, one(call("search"))],
  ["nodes[0]", /max_spend_usd/, one(model())],
  ["trigger.cron", /1#1/, when({ cron: "0 9 1-7 * 1" })],
  [
    "budget.max_open_cases",
    /queues/,
    one(call("label"), { trigger: { webhook: {} }, ...autonomy("reversible", "read_only") }),
  ],
  ["nodes[0].expected", /remove the quotes/, one(check(1, { check: "less_than", expected: "50" }))],
  ["nodes[0].audience[1]", /"team:support"/, one(ask({ audience: ["owner", "team:suport"] }))],
  [
    "inputs[0].default",
    /its case will fail/,
    when({ webhook: {} }, { inputs: [{ name: "n", type: "number", required: true }] }),
  ],
  ["nodes[0].approvals", /never be approved/, one(ask({ approvals: 2 }))],
])("warns of %s: %s", (path, message, given) => {
  expect(checkSpec(given, context)).toMatchObject({ errors: [], warnings: [problem(path, message)] });
});

test("a misshapen field hides no other problem, even in its own node", () => {
  const nodes = [ask({ approvals: "two", timeout: "soon", then: { goto: "x" } }), null, check("{{ inputs.x }}")];
  const { errors } = checkSpec(draft(nodes, { trigger: { every: "300" }, budget: 5 }), context);
  expect(errors.map(({ path }) => path).sort()).toEqual(
    [
      "budget",
      "nodes[0].approvals",
      "nodes[0].then.goto",
      "nodes[0].timeout",
      "nodes[1]",
      "nodes[2].subject",
      "trigger.every",
    ].map((path) => `spec.${path}`),
  );
});

test("with no model set up, model nodes and judges are refused", () => {
  const given = one(model(), { quality: { rubrics: [{ name: "a", judge: "It is polite." }] } });
  expect(checkSpec(given, { ...context, catalog: { ...catalog, models: {} } }).errors).toEqual([
    problem("nodes[0].role", /No model is set up/),
    problem("quality.rubrics[0].role", /No model is set up/),
  ]);
});

test("offline, only names outside the spec are taken on trust", () => {
  const nodes = [
    call("any", {}),
    call("http.get", { connection: "any" }),
    ask({ audience: "any@example.com", timeout: "x" }),
  ];
  expect(checkSpec(draft(nodes)).errors).toEqual([problem("nodes[2].timeout", /not a duration/)]);
});

test("deep or flooded input is refused briefly", () => {
  const deep = JSON.parse(`${"[".repeat(5_000)}${"]".repeat(5_000)}`);
  expect(checkSpec(one(check(deep))).errors[0].message).toMatch(/64 deep/);
  const flood = Object.fromEntries(Array.from({ length: 5_000 }, (_, n) => [`k${n}`, 1]));
  expect(checkSpec(flood).errors).toHaveLength(1_001);
});

test("whatever replaces any part of a spec, the answer is a spec or its errors", () => {
  const sound = draft(
    [
      ask({
        id: "a",
        audience: ["owner"],
        on_timeout: { goto: "a" },
        fields: [{ name: "f", type: "string", choices: ["x"], default: "x" }],
      }),
      each([
        call("http.get", { connection: "shop" }, { retry: { backoff: "1s" } }),
        model({ output_schema: { type: "object" } }),
      ]),
      { node: "wait", for: "1s" },
    ],
    {
      trigger: { cron: "@daily", timezone: "UTC" },
      inputs: [{ name: "n", type: "json" }],
      quality: { rubrics: [{ name: "r", judge: "j" }] },
      ...all,
    },
  );
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
      : [];
  const property = fc.property(fc.constantFrom(...pathsIn(sound)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
    const broken = structuredClone(sound);
    path.slice(0, -1).reduce((inner, key) => inner[key], broken)[path.at(-1)] = junk;
    const { spec, errors } = checkSpec(broken, context);
    expect(spec === null).toBe(errors.length > 0);
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});
