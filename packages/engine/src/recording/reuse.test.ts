import { describe, expect, test } from "vitest";
import { withoutAnswers } from "../index";
import { Run, shadow, start } from "../testing/run";
import { ask, autonomy, call, check, each, finish, programOf, think } from "../testing/specs";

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

test("a field that was emptied stays empty in a retry, and one that was left alone takes a new default", () => {
  const asking = (memo) => [
    ask({
      fields: [
        { name: "bonus", type: "number", default: 5 },
        { name: "memo", type: "string", ...memo },
      ],
    }),
    refund,
  ];
  const first = start(asking(), spec)
    .answer("approve", { values: { bonus: null, memo: null } })
    .miss("failed");
  const second = first.retry(programOf(asking({ default: "Thanks" }), spec));
  expect(second.state.steps[0].output.values).toEqual({ bonus: null, memo: "Thanks" });
});

test("nothing is reused from a shadow case, or from a card answered after a demotion", () => {
  expect(start([ask()], {}, shadow).answer("approve").retry().cards).toHaveLength(1);
  const demoted = start([ask(), ask({ question: "Sure?" })])
    .with({ rollout: "shadow" })
    .answer("approve")
    .answer("approve");
  expect(demoted.retry().cards).toMatchObject([{ question: "Sure?" }]);
});

test("an approval that was never used carries over with its edit, but only to the very same call", () => {
  const first = start([refund], autonomy("read_only"))
    .answer("approve", { args: { amount: 3 } })
    .cancel();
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

describe("a change whose args have drifted", () => {
  const stamped = call("refund", { amount: 5, reference: "{{ case.id }}" });
  const failed = () =>
    start([stamped, call("mail", { of: "{{ steps.n1.output }}" })], spec)
      .succeed("r-1")
      .miss("failed");
  const earlier = { outcome: "succeeded", args: { amount: 5, reference: "case1" } };

  test("waits on a card that shows both, also after a retry that was cancelled or refused", () => {
    for (const run of [failed(), failed().retry().cancel(), failed().retry().answer("reject")]) {
      const retry = run.retry();
      expect(retry.openCards).toMatchObject([{ kind: "action", args: { reference: "case2" }, details: { earlier } }]);
      expect(retry.ready.size).toBe(0);
    }
  });

  test("is sent if it is approved", () => {
    expect(sent(failed().retry().answer("approve").succeed().succeed())).toEqual(["refund", "mail"]);
  });

  test("gives way to the earlier call if that was it, and is not asked about again", () => {
    const second = failed().retry().answer("done").miss("failed");
    expect(second.performed.map(({ request }) => request.args)).toEqual([{ of: "r-1" }]);
    expect(second.state.steps[0]).toMatchObject({ args: earlier.args, reused: true });
    expect(sent(second.retry().succeed())).toEqual(["mail"]);
  });

  test("is asked about if a read has changed, or if the earlier call may have arrived", () => {
    const nodes = [call("read"), call("refund", { amount: "{{ steps.n1.output }}" }), check(1, 2)];
    const outcomeAfter = (first) => first.retry().succeed(6).openCards[0].details.earlier.outcome;
    expect(outcomeAfter(start(nodes, spec).succeed(5).succeed())).toBe("succeeded");
    expect(outcomeAfter(start(nodes, spec).succeed(5).begin().cancel())).toBe("unknown");
  });

  test("is not suspected of an item whose own call failed, nor once every earlier call is matched", () => {
    const paying = (items) => [
      each(items, [call("refund", { amount: "{{ item }}" }, { on_fail: { continue: true } })]),
    ];
    const first = start(paying([1, 2]), spec)
      .miss("failed")
      .succeed();
    const second = first
      .retry(programOf(paying([1, 2, 3]), spec))
      .succeed()
      .succeed();
    expect([second.cards, second.performed.map(({ request }) => request.args.amount)]).toEqual([[], [1, 3]]);
  });
});

describe("what people said", () => {
  const carded = () => start([refund], autonomy("read_only"));
  const unasked = programOf([refund], spec);

  test("an edit that failed is put on a card again, even by a revision that asks nothing", () => {
    const first = carded()
      .answer("approve", { args: { amount: 3 } })
      .miss("failed");
    const earlier = { outcome: "failed", args: { amount: 3 }, message: "It went wrong: failed." };
    expect(first.retry(unasked).openCards).toMatchObject([
      { args: { amount: 3 }, details: { earlier, intended: { amount: 5 } } },
    ]);
    expect(first.retry(unasked).cancel().retry().openCards).toHaveLength(1);
  });

  test("the no that ended a case is asked again, and never turns into a yes by itself", () => {
    expect(start([ask()]).answer("reject").retry().openCards).toHaveLength(1);
    expect(
      start([ask({ on_reject: { fail: "No" } })])
        .answer("reject")
        .retry().openCards,
    ).toHaveLength(1);
    expect(carded().answer("reject").retry(unasked).openCards).toMatchObject([
      { details: { earlier: { outcome: "rejected" } } },
    ]);
  });

  test("a no that the case went on from stands, unless the retry is to ask again", () => {
    const first = start([ask({ on_reject: { continue: true } }), refund, call("mail")], spec);
    first.answer("reject").succeed().miss("failed");
    expect(first.retry().cards).toEqual([]);
    const again = new Run(first.program, { start: { reuse: withoutAnswers(first.recording) } });
    expect(sent(again.answer("approve").succeed())).toEqual(["mail"]);
  });

  test("whoever says that a call took effect can give its output, and is asked again if it was needed", () => {
    const nodes = [refund, finish("{{ steps.n1.output.id }}")];
    const doubt = () => start(nodes, spec).miss("unknown");
    expect(doubt().answer("done", { output: { id: 7 } }).state.output).toBe(7);
    const second = doubt().answer("done").retry();
    expect(second.openCards).toMatchObject([{ kind: "uncertain" }]);
    second.answer("done", { output: { id: 7 } });
    expect([second.state.output, second.retry().state.output, sent(second)]).toEqual([7, 7, []]);
    expect(start([refund], spec).miss("unknown").answer("done").retry().cards).toEqual([]);
  });
});
