import { describe, expect, test } from "vitest";
import { advance, stepView } from "../index";
import { Run, START, shadow, start } from "../testing/run";
import { ask, call, check, each, finish, pause, programOf } from "../testing/specs";

const HOUR = 3_600_000;

describe("routes", () => {
  test("running off the end completes the case", () => {
    const run = start([check(1, 1)]);
    expect(run.state).toMatchObject({ status: "completed", endedAt: START, wakeAt: null, output: null });
    expect(stepView(run.state.steps[0])).not.toHaveProperty("memo");
  });

  test.each([
    [undefined, "failed", "check_failed", "1 does not equal 2."],
    [{ fail: "Got {{ steps.n1.error.code }}" }, "failed", "failed", "Got check_failed"],
    [{ escalate: "Look" }, "escalated", "escalated", "Look"],
    [{ complete: "Fine" }, "completed", "completed", "Fine"],
    [{ continue: true }, "completed", "completed", "Last"],
    [{ goto: "n3" }, "completed", "completed", "Last"],
  ])("on_fail %j", (on_fail, status, code, reason) => {
    const run = start([check(1, 2, { on_fail }), check(1, 1), finish(null, { reason: "Last" })]);
    expect(run.state).toMatchObject({ status, outcome: { code, reason } });
  });

  test("then is taken after a success, and not after a skip", () => {
    const run = start([
      check(1, 1, { when: false, then: { fail: "No" } }),
      check(1, 1, { then: { goto: "n4" } }),
      ask(),
      finish(),
    ]);
    expect(run.state.steps.map((step) => `${step.id} ${step.status}`)).toEqual([
      "n1 skipped",
      "n2 succeeded",
      "n4 succeeded",
    ]);
  });

  test.each([
    ["a field", check("{{ inputs.nope }}", 1)],
    ["when", check(1, 1, { when: "{{ inputs.nope }}" })],
    ["a when that is not true or false", check(1, 1, { when: "{{ 'yes' }}" })],
    ["a route's reason", check(1, 1, { then: { complete: "{{ inputs.nope }}" } })],
  ])("a failing expression in %s fails the step", (_where, node) => {
    const run = start([node]);
    expect(run.ending).toEqual(["failed", "expression_failed"]);
    expect(run.state.steps[0]).toMatchObject({ status: "failed", error: { code: "expression_failed" } });
  });
});

describe("scope", () => {
  test("steps shows the last finished visit, and a skip is no visit", () => {
    const run = start([
      check("{{ steps.again.visits }}", 2, { id: "again", on_fail: { goto: "again" } }),
      check(1, 1, { id: "constructor", when: false }),
      finish(["{{ steps.again }}", "{{ steps.constructor }}"]),
    ]);
    expect(run.state.output).toEqual([
      { output: { passed: true }, status: "succeeded", error: null, visits: 3 },
      { output: null, status: null, error: null, visits: 0 },
    ]);
  });

  test("defaults and nodes see the case and its trigger", () => {
    const inputs = [{ name: "of", type: "string", default: "{{ case.rollout }} {{ trigger.source }}" }];
    const run = start([finish(["{{ inputs.of }}", "{{ case }}"])], { inputs }, { start: { previousStartedAt: 0 } });
    const times = { started_at: "2030-01-31T12:00:00.000Z", previous_started_at: "1970-01-01T00:00:00.000Z" };
    expect(run.state.output).toEqual(["active manual", { id: "case1", rollout: "active", ...times }]);
  });

  test.each([
    ["{{ trigger.body.n }}", "expression_failed"],
    ["{{ trigger.source }}", "invalid_inputs"],
  ])("a default of %s fails the case at once with %s", (written, code) => {
    const run = start([ask()], { inputs: [{ name: "n", type: "number", default: written }] });
    expect([...run.ending, run.state.steps]).toEqual(["failed", code, []]);
    expect(run.state.outcome.reason).toContain("inputs.n");
  });
});

describe("budgets", () => {
  const circling = [check(1, 1, { when: false }), check(1, 2, { on_fail: { goto: "n1" } })];

  test("skipped steps do not count toward max_nodes_per_case", () => {
    const run = start(circling, { budget: { max_nodes_per_case: 3 } });
    expect(run.ending).toEqual(["failed", "max_nodes_per_case"]);
    expect(run.statuses.filter((status) => status === "failed")).toHaveLength(3);
    expect(start([check(1, 1), check(1, 1, { when: false })], { budget: { max_nodes_per_case: 1 } }).ending[0]).toBe(
      "completed",
    );
  });

  test("a transition begins at most 100 steps, and asks to be woken", () => {
    const run = start(circling, { budget: { max_nodes_per_case: 120 } });
    expect([run.state.status, run.state.steps.length, run.state.wakeAt]).toEqual(["running", 100, START]);
    expect(run.tick().tick().ending).toEqual(["failed", "max_nodes_per_case"]);
  });

  test("a case of nothing but skips ends too", () => {
    const skips = Array.from({ length: 150 }, () => check(1, 1, { when: false }));
    const run = start([each(Array(1000).fill(0), skips, { max_items: 1000 })]);
    let { state } = run;
    while (state.endedAt === null) ({ state } = advance(run.program, state, { type: "tick" }, run.world));
    expect([state.outcome.code, state.steps.length]).toEqual(["max_nodes_per_case", 100_001]);
  });

  test("the wall clock interrupts a wait, and its card expires", () => {
    const spec = { budget: { max_wall_clock: "1h" }, escalation: { on_budget_exhausted: "escalate" } };
    const run = start([ask({ timeout: "2h", on_timeout: { complete: "Late" } })], spec);
    expect([run.state.wakeAt, run.cards[0].expiresAt]).toEqual([START + HOUR, START + HOUR]);
    run.tick(3 * HOUR);
    expect([...run.ending, run.statuses]).toEqual(["escalated", "max_wall_clock", ["cancelled"]]);
    expect(run.cards.map((card) => `${card.kind} ${card.status}`)).toEqual(["question expired", "escalation open"]);
  });

  test("a late tick honours an earlier timeout before the wall clock", () => {
    const run = start([ask({ timeout: "1m", on_timeout: { escalate: "Nobody" } })], {
      budget: { max_wall_clock: "1h" },
    });
    expect(run.tick(2 * HOUR).state.outcome).toEqual({ code: "escalated", reason: "Nobody" });
  });

  test("a result at hand is recorded though the wall clock has run out", () => {
    const run = start([call("read"), finish()], { budget: { max_wall_clock: "1s" } }).begin();
    run.later(2000).report({ kind: "succeeded", output: 7 });
    expect([...run.ending, run.state.steps.map((step) => step.output)]).toEqual(["failed", "max_wall_clock", [7]]);
  });
});

describe("endings", () => {
  const escalating = [
    finish(null, { outcome: "escalate", reason: "Help", escalate_to: ["Lead@Example.com", "team:ops"] }),
  ];

  test("an escalation goes to escalate_to, else to escalation.to, and in shadow to the owner", () => {
    expect(start(escalating).cards).toMatchObject([
      { question: "Help", step: null, audience: ["lead@example.com", "team:ops"] },
    ]);
    const routed = start([check(1, 2, { on_fail: { escalate: "Help" } })], { escalation: { to: "team:ops" } });
    expect(routed.cards[0].audience).toEqual(["team:ops"]);
    expect(start(escalating, {}, shadow).cards[0]).toMatchObject({ audience: ["owner"], rollout: "shadow" });
  });

  test("with max_open escalations open the case fails and keeps its reason", () => {
    const run = start(escalating, { escalation: { max_open: 2 } }, { world: { openEscalations: 2 } });
    expect([run.state.status, run.state.outcome, run.cards]).toEqual([
      "failed",
      { code: "escalations_full", reason: "Help" },
      [],
    ]);
  });

  test("cancelling withdraws cards, and begins no step for a wait that was due", () => {
    const run = start([ask()]).cancel();
    expect([...run.ending, run.statuses, run.cards[0].status]).toEqual([
      "cancelled",
      "cancelled",
      ["cancelled"],
      "withdrawn",
    ]);
    expect(
      start([pause("1s"), ask()])
        .later(5000)
        .cancel().cards,
    ).toEqual([]);
  });
});

test("what does not change keeps its identity", () => {
  const run = new Run(programOf([check(1, 1), ask(), ask()]));
  const step = (event) => advance(run.program, run.state, event, run.world).state;
  const answer = { type: "answer", step: 1, cardId: "card1", decision: "approve", by: [], note: null };
  for (const stale of [
    { type: "tick" },
    { type: "begin_call", step: 9 },
    { ...answer, cardId: "other" },
    { ...answer, decision: "done" },
  ]) {
    expect(step(stale)).toBe(run.state);
  }
  expect(step(answer).steps[0]).toBe(run.state.steps[0]);
});
