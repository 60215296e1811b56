import { describe, expect, test } from "vitest";
import { shadow, start } from "../testing/run";
import { ask, autonomy, call, catalogWith, check, each, finish, think } from "../testing/specs";

const refund = (more) => call("refund", { amount: 40 }, { id: "refund", ...more });
const target = (fingerprint, approved) => ({ target: () => ({ fingerprint, approved, pulled: false }) });
const fate = (run) => (run.ready.size > 0 ? "runs" : (run.openCards[0]?.kind ?? run.statuses[0]));

test.each([
  ["shadow", "read", "runs"],
  ["shadow", "tag", "held"],
  ["shadow", "mail", "held"],
  ["active", "read", "runs"],
  ["active", "tag", "runs"],
  ["active", "mail", "action"],
])("with auto_run_max reversible, in %s, %s: %s", (rollout, action, expected) => {
  expect(fate(start([call(action)], autonomy("reversible"), { world: { rollout } }))).toBe(expected);
});

test("in a case that an agent started, mutations wait for the owner unless agent_starts is set", () => {
  const byAgent = { start: { byAgent: true } };
  expect(fate(start([refund()], autonomy(), byAgent))).toBe("action");
  expect(fate(start([call("read")], autonomy(), byAgent))).toBe("runs");
  expect(fate(start([refund()], autonomy("irreversible", { agent_starts: true }), byAgent))).toBe("runs");
});

test("a call above the ceiling, with bad args or of a removed action fails unsent, in shadow too", () => {
  expect(start([refund()], {}, shadow).ending).toEqual(["failed", "above_effect_ceiling"]);
  expect(start([call("refund", { amount: "{{ 'all' }}" })], autonomy(), shadow).ending).toEqual([
    "failed",
    "invalid_args",
  ]);
  const removed = start([refund()], autonomy())
    .with({ catalog: catalogWith("refund", null) })
    .begin();
  expect([...removed.ending, removed.performed]).toEqual(["failed", "unknown_action", []]);
});

describe("an action card", () => {
  const asked = () => start([refund()], autonomy("read_only"));

  test("shows the call, and an edit is what is sent", () => {
    const run = asked();
    expect(run.cards).toMatchObject([
      { action: "refund", effect: "irreversible", args: { amount: 40 }, audience: ["owner"] },
    ]);
    run.answer("approve", { args: { amount: 25 } }).succeed();
    expect([run.performed[0].request.args, run.state.steps[0].args]).toEqual([{ amount: 25 }, { amount: 25 }]);
    expect(run.recording.result.mutations).toEqual([{ action: "refund", args: { amount: 40 }, how: "asked" }]);
  });

  test("sends nothing after a rejection, or an edit that misses the schema", () => {
    expect(asked().answer("reject").ending[0]).toBe("rejected");
    expect(asked().answer("approve", { args: {} }).ending).toEqual(["failed", "invalid_args"]);
  });

  test("covers the retries of its call", () => {
    const run = asked().answer("approve").miss("not_sent").wake().succeed();
    expect([run.state.status, run.cards.length]).toEqual(["completed", 1]);
  });

  test("does not outlast a demotion, before or after it is approved", () => {
    const demoted = { rollout: "shadow" };
    for (const run of [asked().with(demoted).answer("approve"), asked().answer("approve").with(demoted).begin()]) {
      expect([run.statuses, run.performed, run.ready.size]).toEqual([["held"], [], 0]);
    }
  });

  test("is shown again if the action changed behind it", () => {
    const run = asked()
      .with(target("second", false))
      .answer("approve", { args: { amount: 1 } });
    expect(run.openCards).toMatchObject([{ cardId: "card2", args: { amount: 1 } }]);
    expect(run.answer("approve").succeed().state.status).toBe("completed");
  });

  test("comes before a read too, once its action has changed", () => {
    const run = start([call("read")], {}, shadow)
      .with(target("second", false))
      .begin();
    expect([fate(run), run.performed]).toEqual(["action", []]);
  });
});

describe("a held output", () => {
  const receipt = "{{ steps.refund.output.receipt }}";
  const held = (...nodes) => start([refund(), ...nodes], autonomy(), shadow);

  test("is the shadow_output, if there is one", () => {
    const run = start([refund({ shadow_output: { receipt: "{{ case.id }}" } }), finish(receipt)], autonomy(), shadow);
    expect([run.statuses, run.state.output]).toEqual([["held", "succeeded"], "case1"]);
  });

  test.each([
    check(receipt, 1),
    check(1, 2, { when: "{{ steps.refund.output.ok }}" }),
    check(1, 2, { on_fail: { fail: receipt } }),
    ask({ question: receipt }),
    think({ prompt: receipt }),
    call("read", { receipt }),
    each(receipt, [ask()]),
  ])("holds %j, and whatever needs that in turn", (node) => {
    const run = held(
      node,
      check("{{ steps.n2.output }}", 1, { id: "next" }),
      check("{{ steps.refund.status }}", "held"),
    );
    expect([run.state.status, run.statuses, run.commands]).toEqual([
      "completed",
      ["held", "held", "held", "succeeded"],
      [],
    ]);
  });

  test("reaches through a for_each, in and out", () => {
    const run = held(
      each([1], [call("mail", { receipt, n: "{{ item }}" })], { id: "all" }),
      check("{{ steps.all.output[0].id }}", 1),
    );
    expect([run.statuses, run.state.steps[2].args]).toEqual([["held", "succeeded", "held", "held"], { receipt, n: 1 }]);
  });

  test("does not stop an ending, but raises no alarm on a guess", () => {
    const alarm = finish(null, { outcome: "escalate", when: "{{ !steps.refund.output.ok }}" });
    const run = held(alarm, finish({ receipt, n: "{{ 1 }}" }), ask());
    expect([run.state.status, run.statuses, run.state.output]).toEqual([
      "completed",
      ["held", "held", "held"],
      { receipt: null, n: 1 },
    ]);
  });

  test("still takes then", () => {
    const run = start([refund({ then: { complete: `Got ${receipt}` } }), ask()], autonomy(), shadow);
    expect(run.state.outcome).toEqual({ code: "completed", reason: `Got ${receipt}` });
  });
});
