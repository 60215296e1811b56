import { expect, test } from "vitest";
import { ask, autonomy, call, catalog, check, each, finish, specOf } from "../testing/specs";
import { specChangeSchema } from "./change";
import { diffSpecs } from "./diff-specs";

const refund = call("refund", { amount: 5 });
const spec = (nodes, more) => specOf(nodes, { ...autonomy("irreversible", "read_only"), ...more });
const diff = (before, after) => specChangeSchema.array().parse(diffSpecs(before, after, catalog));
const brief = (before, after) =>
  diff(before, after).map(({ path, kind, widens }) => `${kind} ${path.slice(5)} ${widens}`);

test("a new version, or another spelling of the same value, is no change", () => {
  expect(
    diff(
      spec([ask()]),
      spec([ask({ approvals: 1 })], { version: 2, supersedes: "x", budget: { max_wall_clock: "1w" } }),
    ),
  ).toEqual([]);
});

test("a moved threshold is said in words", () => {
  const limit = (expected) => spec([check("{{ trigger.body.amount }}", { check: "less_than", expected }), refund]);
  expect(diff(limit(50), limit(100))).toMatchObject([
    { path: "spec.nodes[0].expected", before: 50, after: 100, text: expect.stringContaining("is now 100 (was 50)") },
  ]);
});

test.each([
  [[check(1), check(2), finish()], [check(0), check(1), check(2), finish()], ["added nodes[0] null"]],
  [[check(1), check(2), check(3)], [check(2), check(3), check(1)], ["changed nodes[2] null"]],
  [
    [each([check(1)])],
    [each([check(1), refund], { max_items: 500 })],
    ["added nodes[0].nodes[1] effects", "added nodes[0].max_items budget"],
  ],
  [[ask(), refund], [refund], ["removed nodes[0] autonomy"]],
  [[ask(), refund], [refund, ask()], ["changed nodes[0] autonomy"]],
  [[check(1), ask(), refund], [check(1, { then: { goto: "n3" } }), ask(), refund], ["added nodes[0].then autonomy"]],
  [
    [ask({ approvals: 2 })],
    [ask({ audience: "team:support" })],
    ["removed nodes[0].approvals autonomy", "added nodes[0].audience audience"],
  ],
  [[ask()], [ask({ on_timeout: { continue: true } })], ["added nodes[0].on_timeout autonomy"]],
  [
    [refund],
    [call("refund", { amount: 6 }, { idempotent: true })],
    ["changed nodes[0].args.amount effects", "added nodes[0].idempotent autonomy"],
  ],
])("nodes are aligned and widenings come first (%#)", (before, after, expected) => {
  expect(brief(spec(before), spec(after))).toEqual(expected);
});

test.each([
  [autonomy("read_only"), autonomy("reversible", "read_only"), "effects"],
  [autonomy("reversible", "read_only"), autonomy("reversible"), "autonomy"],
  [{ trigger: { manual: true } }, { trigger: { every: "1d" } }, "autonomy"],
  [{ trigger: { cron: "@daily" } }, { trigger: { every: "1h" } }, "budget"],
  [{ budget: { max_daily_spend_usd: 5 } }, {}, "budget"],
  [{}, { escalation: { channel: "chat" } }, "audience"],
  [{ quality: { rubrics: [{ name: "a", assert: "{{ true }}" }] } }, {}, "autonomy"],
])("going from %j to %j widens %s, and going back widens nothing", (narrow, wide, widens) => {
  const [before, after] = [spec([ask()], narrow), spec([ask()], wide)];
  expect(diff(before, after)).toMatchObject([{ widens }]);
  expect(diff(after, before)).toMatchObject([{ widens: null }]);
});

test("taking a model's token limit away widens, since its route's may be higher", () => {
  const think = (more) => spec([{ node: "model", prompt: "Label it.", ...more }], { budget: { max_spend_usd: 1 } });
  expect(diff(think({ max_output_tokens: 2000 }), think({}))).toMatchObject([{ widens: "budget" }]);
});
