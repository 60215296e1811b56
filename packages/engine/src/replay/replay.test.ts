import { describe, expect, test } from "vitest";
import { replay } from "../index";
import { shadow, start } from "../testing/run";
import { ask, autonomy, call, catalog, check, each, finish, pause, programOf, think } from "../testing/specs";

const spec = { ...autonomy(), budget: { max_spend_usd: 1 } };
const refund = (amount, more) => call("refund", { amount }, more);
const under = (run, nodes, revised = spec) => {
  const { verdict, differences } = replay(programOf(nodes, revised), run.recording, catalog);
  return [verdict, ...differences];
};

describe("a changed mutation", () => {
  const limited = (limit) => [check(80, limit, { check: "less_than", on_fail: { complete: "Left" } }), refund(80)];

  test.each([{}, shadow])("is different when it is new, and says that it would go out unasked (%j)", (options) => {
    const run = start(limited(50), spec, options);
    expect(under(run, limited(60))).toEqual(["same"]);
    expect(under(run, limited(100))).toEqual([
      "different",
      "would now also call refund with amount 80, and it would go out unasked",
    ]);
    expect(under(run, limited(100), autonomy("read_only"))).toEqual([
      "different",
      "would now also call refund with amount 80",
    ]);
  });

  test("is different when it is dropped, altered or moved", () => {
    const run = start([refund(1), call("mail")], spec)
      .succeed()
      .succeed();
    expect(under(run, [refund(1)])).toEqual(["different", "would no longer call mail with no args"]);
    expect(under(run, [refund(2), call("mail")])[1]).toContain(
      "would now call refund with amount 2 instead of amount 1",
    );
    expect(under(run, [call("mail"), refund(1)])).toEqual(["different", "would now make its calls in another order"]);
  });

  test("is different when the card on which it was rejected is gone", () => {
    const nodes = [refund(1, { on_reject: { continue: true } })];
    const run = start(nodes, autonomy("read_only")).answer("reject");
    expect(under(run, nodes)).toEqual([
      "different",
      "would now call refund with amount 1, which was stopped before, and it would go out unasked",
    ]);
  });

  test("is the same, with a note, when only the question before it is gone", () => {
    const run = start([ask(), refund(1)], spec)
      .answer("approve")
      .succeed();
    expect(under(run, [refund(1)])).toEqual([
      "same",
      "would still call refund with amount 1, but it would now go out unasked",
    ]);
  });

  test("is the same when only the interleaving of items differs", () => {
    const nodes = (concurrency) => [
      each([1, 2], [refund("{{ item }}"), call("mail", { n: "{{ item }}" })], { concurrency }),
    ];
    const run = start(nodes(2), spec).succeed().succeed().succeed().succeed();
    expect(under(run, nodes(1))).toEqual(["same"]);
  });
});

test("a read, an answer or an approval that the case never had is unrecorded", () => {
  const run = start([call("read", { page: 1 }), refund(1)], spec)
    .succeed()
    .succeed();
  expect(under(run, [call("read", { page: 2 }), refund(1)])).toEqual([
    "unrecorded",
    "needs the result of read with page 2, which this case never had",
  ]);
  expect(under(run, [ask(), refund(1)])).toEqual([
    "unrecorded",
    'needs an answer to "Go on?", which this case never had',
  ]);
  expect(under(run, [refund(1)], autonomy("read_only"))[0]).toBe("unrecorded");
  expect(under(run, [refund(2), ask()])[0]).toBe("different");
});

test("questions match by their own id, else their text; models by prompt, else their id", () => {
  const run = start([ask({ id: "sure" }), ask({ question: "Really?" }), think({ id: "label" })], spec);
  run.answer("approve").answer("approve").succeed("bug");
  expect(
    under(run, [
      ask({ question: "Really?" }),
      ask({ id: "sure", question: "New" }),
      think({ id: "label", prompt: "New" }),
    ]),
  ).toEqual(["same"]);
  expect(under(run, [think({ id: "renamed" })])).toEqual(["same"]);
  expect(under(run, [check(1, 1), ask({ question: "New" })])[0]).toBe("unrecorded");
});

test("the recorded case, trigger and inputs are used, with the defaults of new inputs", () => {
  const inputs = [{ name: "n", type: "number" }];
  const facts = "{{ [case, trigger] }}";
  const run = start(
    [call("mail", { facts, n: "{{ inputs.n }}" })],
    { ...spec, inputs },
    { inputs: { n: 3 } },
  ).succeed();
  const revised = { ...spec, inputs: [...inputs, { name: "more", type: "number", default: 0 }] };
  expect(under(run, [call("mail", { facts, n: "{{ inputs.n + inputs.more }}" })], revised)).toEqual(["same"]);
});

test("the recorded clock meets shorter timeouts, longer waits and a shorter wall clock", () => {
  const run = start([ask({ timeout: "2h" })])
    .later(3_600_000)
    .answer("approve");
  expect(under(run, [ask({ timeout: "30m" })])[1]).toBe(
    "would now end escalated instead of completed: Nobody answered in time: Go on?",
  );
  expect(under(run, [ask()], { budget: { max_wall_clock: "30m" } })[1]).toContain(
    "would now end failed instead of completed",
  );
  expect(under(run, [pause("1d"), ask()])).toEqual(["same"]);
  expect(under(run, [pause("8d"), ask()])[0]).toBe("different");
});

test("a lower budget is felt, and a raised one cannot say what would have come", () => {
  const nodes = [call("paid"), call("paid"), finish()];
  const tight = { budget: { max_spend_usd: 0.03 } };
  expect(under(start(nodes, spec).succeed().succeed(), nodes, tight)[0]).toBe("different");
  expect(under(start(nodes, tight).succeed().begin(), nodes)[0]).toBe("unrecorded");
  expect(under(start([ask()], { budget: { max_wall_clock: "1h" } }).wake(), [ask()])[0]).toBe("unrecorded");
});

test("a case whose inputs could not be made is the same", () => {
  const broken = { inputs: [{ name: "n", type: "json", default: "{{ trigger.body.n }}" }] };
  expect(under(start([finish()], broken), [finish()], broken)).toEqual(["same"]);
});
