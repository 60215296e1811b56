import { expect, test } from "vitest";
import { shadow, start } from "../testing/run";
import { ask, autonomy, call, check, each, programOf, think } from "../testing/specs";

const spec = { ...autonomy(), budget: { max_spend_usd: 1 } };
const refund = call("refund", { amount: 5 });
const sent = (run) => run.performed.map(({ request }) => request.action);

test("a retry reuses answers, model results and mutations, and reads afresh", () => {
  const first = start([ask(), think(), call("read"), refund, call("mail")], spec);
  first.answer("approve").succeed("bug").succeed().succeed({ receipt: 1 }).miss("failed");
  const second = first.retry().succeed().succeed();
  expect([second.state.status, sent(second), second.cards, second.state.spendMicros]).toEqual([
    "completed",
    ["read", "mail"],
    [],
    0,
  ]);
  expect(second.state.steps.map((step) => step.reused)).toEqual([true, true, undefined, true, undefined]);
  expect(second.state.steps[3].output).toEqual({ receipt: 1 });
});

test("nothing is reused from a shadow case, or from a card answered after a demotion", () => {
  expect(start([ask()], {}, shadow).answer("approve").retry().cards).toHaveLength(1);
  const demoted = start([ask(), ask({ question: "Sure?" })])
    .with({ rollout: "shadow" })
    .answer("approve")
    .answer("approve");
  expect(demoted.retry().cards).toMatchObject([{ question: "Sure?" }]);
});

test("an approval carries over with its edit, but only to the very same call", () => {
  const first = start([refund], autonomy("read_only"))
    .answer("approve", { args: { amount: 3 } })
    .miss("failed");
  expect(first.retry().succeed().performed[0].request.args).toEqual({ amount: 3 });
  expect(first.retry(programOf([call("refund", { amount: 6 })], autonomy("read_only"))).cards).toHaveLength(1);
  const changed = { target: () => ({ fingerprint: "second", approved: true, pulled: false }) };
  expect(first.retry(first.program, changed).cards).toHaveLength(1);
});

test.each([
  ["was cancelled in mid-call", (run) => run.begin().cancel()],
  ["was given up on its card", (run) => run.miss("unknown").answer("reject")],
  ["brought back too much to keep", (run) => run.succeed("x".repeat(2_000_000))],
])("a mutation that %s is put to a person, in a retry of the retry too", (_how, end) => {
  const second = end(start([refund], spec)).retry();
  expect(second.openCards).toMatchObject([{ kind: "uncertain", args: { amount: 5 } }]);
  expect(sent(second.cancel().retry().answer("retry").succeed())).toEqual(["refund"]);
});

test("an idempotent mutation whose outcome was unknown is put to a person too, since its key is new", () => {
  expect(
    start([call("tag")], spec)
      .begin()
      .cancel()
      .retry().cards[0].kind,
  ).toBe("uncertain");
});

test.each(["active", "shadow"])("what a %s retry never reached is still not sent twice", (rollout) => {
  const first = start([refund, call("read"), call("mail"), check(1, 2)], spec)
    .succeed()
    .succeed()
    .succeed();
  const third = first.retry(first.program, { rollout }).miss("failed").retry().succeed();
  expect([sent(third), third.statuses.at(-1)]).toEqual([["read"], "failed"]);
});

test("a call that failed and then succeeded is not sent again", () => {
  const first = start([{ ...refund, on_fail: { goto: "n1" } }], autonomy("read_only"));
  first.answer("approve").miss("failed").answer("approve").succeed();
  expect(first.retry().state.steps).toMatchObject([{ status: "succeeded", reused: true }]);
});

test("a question is asked again if its answer is about another item, or no longer enough", () => {
  const about = (items, more) => programOf([each(items, [ask({ id: "sure", question: "{{ item }}?", ...more })])]);
  const first = start([each([1], [ask({ id: "sure", question: "{{ item }}?" })])]).answer("approve");
  expect(first.retry(about([1], { question: "Reworded" })).cards).toEqual([]);
  for (const revised of [
    about([2]),
    about([1], { approvals: 2 }),
    about([1], { fields: [{ name: "n", type: "number", required: true }] }),
  ]) {
    expect(first.retry(revised).cards).toHaveLength(1);
  }
});
