import { mandateSchema } from "@loopgate/spec";
import { describe, expect, test } from "vitest";
import { replay } from "../index";
import { shadow, start } from "../testing/run";
import { ask, autonomy, call, catalog, check, each, finish, pause, programOf, think } from "../testing/specs";
import { offlineWorld } from "./offline";

const spec = { ...autonomy(), budget: { max_spend_usd: 1 } };
const refund = (amount, more) => call("refund", { amount }, more);
const under = (run, nodes, revised = spec) => {
  const { verdict, differences } = replay(programOf(nodes, revised), run.past, { catalog }).report;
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

  test("is different when it asked before and would now go unasked", () => {
    const unasked = ["different", "would still call refund with amount 1, but it would now go out unasked"];
    const afterQuestion = start([ask(), refund(1)], spec)
      .answer("approve")
      .succeed();
    expect(under(afterQuestion, [refund(1)])).toEqual(unasked);
    const onCard = start([refund(1)], autonomy("read_only"))
      .answer("approve")
      .succeed();
    expect(under(onCard, [refund(1)])).toEqual(unasked);
    const afterItems = start([each([1], [ask()]), refund(1)], spec)
      .answer("approve")
      .succeed();
    expect(under(afterItems, [refund(1)])).toEqual(unasked);
    expect(under(start([ask(), refund(1)], spec, shadow).answer("approve"), [refund(1)])).toEqual(unasked);

    const { past } = start([refund(1)], autonomy("read_only"), shadow);
    expect(under({ past }, [refund(1)])).toEqual(unasked);
    delete past.recording.result.mutations[0].asked;
    expect(under({ past }, [refund(1)])).toEqual(unasked);
    expect(under({ past }, [refund(1)], autonomy("read_only"))).toEqual(["same"]);
  });

  test("is not asked about by a question for another item", () => {
    const nodes = (when) => [each([1, 2], [ask({ when }), refund("{{ item }}")])];
    const run = start(nodes(true), spec).answer("approve").succeed().answer("approve").succeed();
    expect(under(run, nodes("{{ item == 1 }}"))).toEqual([
      "different",
      "would still call refund with amount 2, but it would now go out unasked",
    ]);
  });

  test("is the same, with a remark, when one of two questions before it is gone", () => {
    const run = start([ask(), ask({ question: "Sure?" }), refund(1)], spec)
      .answer("approve")
      .answer("approve")
      .succeed();
    expect(under(run, [ask(), refund(1)])).toEqual(["same", "would ask 1 question instead of 2"]);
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
  expect(under(run, [think({ id: "renamed" })])).toEqual(["same", "would ask 0 questions instead of 2"]);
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

describe("a case is run from its trigger", () => {
  const nodes = [refund("{{ inputs.n }}")];
  const withDefault = (value) => ({ ...spec, inputs: [{ name: "n", type: "number", default: value }] });

  test("a changed default counts, unless the input was given", () => {
    expect(under(start(nodes, withDefault(1)).succeed(), nodes, withDefault(2))[0]).toBe("different");
    const given = start(nodes, withDefault(1), { inputs: { n: 1 }, start: { given: ["n"] } }).succeed();
    expect(under(given, nodes, withDefault(2))).toEqual(["same"]);
    expect(under(given.retry(), nodes, withDefault(2))).toEqual(["same"]);
  });

  test("a recording that does not say what was given keeps each value that its default did not make", () => {
    const run = start(nodes, withDefault(1), { inputs: { n: 3 } }).succeed();
    expect(under(run, nodes, withDefault(2))).toEqual(["same"]);
  });

  test("a delivery that the filter would drop is different, and a start by hand is not filtered", () => {
    const filtered = (filter) => ({ ...spec, trigger: { webhook: { filter } } });
    const trigger = { source: "webhook", due_at: "2030-01-31T12:00:00.000Z", body: { lost: true } };
    const run = start([ask()], filtered("{{ trigger.body.lost }}"), { start: { trigger } }).cancel();
    for (const filter of ["{{ !trigger.body.lost }}", "{{ trigger.body.missing }}"]) {
      const { report } = replay(programOf([ask()], filtered(filter)), run.past, { catalog });
      expect(report).toMatchObject({
        verdict: "different",
        after: { status: "cancelled", outcome: { code: "filtered" } },
      });
    }
    expect(under(start([finish()]), [finish()], filtered("{{ false }}"))).toEqual(["same"]);
  });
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

describe("under today's mandate", () => {
  const upTo = (at_most, more = {}) =>
    mandateSchema.parse({ allow: [{ action: "refund", where: [{ arg: "amount", at_most }] }], ...more });
  const judged = (run, nodes, mandate, revised = spec) => {
    const { verdict, differences } = replay(programOf(nodes, revised), run.past, { catalog, mandate }).report;
    return [verdict, ...differences];
  };
  const alone = (difference) => `with today's mandate alone, it ${difference}`;
  const nodes = [refund(80), finish()];

  test("what the mandate alone changes is a remark", () => {
    const unasked = start(nodes, spec).succeed();
    expect(judged(unasked, nodes, upTo(50))).toEqual(["same", alone("would now ask before refund with amount 80")]);
    expect(judged(unasked, nodes, upTo(50, { otherwise: "refuse" })).slice(0, 2)).toEqual([
      "same",
      alone("would no longer call refund with amount 80"),
    ]);
    const asked = start(nodes, autonomy("read_only")).answer("approve").succeed();
    expect(judged(asked, nodes, upTo(100))).toEqual([
      "same",
      alone("would still call refund with amount 80, but it would now go out unasked"),
    ]);
  });

  test("auto_run_max decides nothing, and what the revision itself changes still counts", () => {
    const asked = start(nodes, autonomy("read_only")).answer("approve").succeed();
    expect(judged(asked, nodes, upTo(50))).toEqual(["same"]);
    expect(judged(start(nodes, spec).succeed(), [refund(80), call("mail")], upTo(50)).slice(0, 2)).toEqual([
      "different",
      "would now also call mail with no args",
    ]);
    const questioned = start([ask(), ...nodes], spec)
      .answer("approve")
      .succeed();
    expect(judged(questioned, nodes, upTo(100))[0]).toBe("different");
    expect(judged(questioned, nodes, upTo(50))[0]).toBe("same");
  });

  test("its limits begin unused, and fill within the case", () => {
    const once = mandateSchema.parse({ allow: [{ action: "refund", limits: [{ calls: 1, per: "1d" }] }] });
    const run = start([refund(1), refund(2)], spec)
      .succeed()
      .succeed();
    expect(judged(run, [refund(1), refund(2)], once)).toEqual([
      "same",
      alone("would now ask before refund with amount 2"),
    ]);
  });

  test("a call that a mandate refused, which is gone since, is no difference of the revision's", () => {
    const { mandate } = offlineWorld(catalog, "active", 0, upTo(50, { otherwise: "refuse" }));
    const refused = start(nodes, spec, { world: { mandate }, start: { starter: ["owner"] } });
    expect(judged(refused, nodes, null).slice(0, 2)).toEqual([
      "same",
      alone("would now also call refund with amount 80, and it would go out unasked"),
    ]);
  });
});
