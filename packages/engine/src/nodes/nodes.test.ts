import { describe, expect, test } from "vitest";
import { START, shadow, start } from "../testing/run";
import { ask, call, check, each, finish, pause } from "../testing/specs";

test.each([
  ["equals", { a: [1], b: 2 }, { b: 2, a: [1] }, true],
  ["equals", "1", 1, false],
  ["not_equals", null, false, true],
  ["contains", "release notes", "note", true],
  ["contains", [{ a: 1 }], { a: 1 }, true],
  ["contains", { a: 1 }, "constructor", false],
  ["contains", 12, 1, false],
  ["matches", "v1.20", "^v\\d+\\.", true],
  ["matches", 120, "1", false],
  ["greater_than", 2.5, 2, true],
  ["greater_than", "9", "10", false],
  ["greater_than", "2030-01-31T12:00:00Z", "2030-01-31T12:30:00+01:00", true],
  ["less_than", 2, 2, false],
  ["less_than", null, 2, false],
  ["is_true", true, undefined, true],
  ["is_true", "true", undefined, false],
])("%s of %j and %j is %s", (kind, subject, expected, passed) => {
  const [step] = start([check(subject, expected, { check: kind })]).state.steps;
  expect([step.status, step.output]).toEqual([passed ? "succeeded" : "failed", { passed }]);
});

describe("wait_human", () => {
  const form = ask({
    question: "Ship {{ 1 + 1 }}?",
    audience: "team:ops",
    approvals: 2,
    timeout: "1m",
    details: { id: "{{ case.id }}" },
    fields: [{ name: "n", type: "number", default: "{{ 2 * 2 }}" }],
  });

  test("its card has the templates filled in, and its output is the answer", () => {
    const run = start([form]);
    expect([run.state.status, run.state.wakeAt]).toEqual(["waiting", START + 60_000]);
    expect(run.cards).toMatchObject([
      { question: "Ship 2?", details: { id: "case1" }, fields: [{ default: 4 }], audience: ["team:ops"], approvals: 2 },
    ]);
    const answer = { values: { n: 5 }, note: "Fine", by: ["a@example.com", "b@example.com"] };
    expect(run.answer("approve", answer).state.steps[0].output).toEqual({ decision: "approve", ...answer });
  });

  test("in shadow it goes to the owner alone", () => {
    expect(start([form], {}, shadow).cards[0]).toMatchObject({ audience: ["owner"], approvals: 1, rollout: "shadow" });
  });

  test("a rejection ends the case unless on_reject says otherwise", () => {
    expect(start([ask()]).answer("reject").ending).toEqual(["rejected", "rejected"]);
    const routed = start([ask({ on_reject: { continue: true } }), finish("{{ steps.n1.output.decision }}")]);
    expect(routed.answer("reject").state.output).toBe("reject");
  });

  test("an answer at the deadline loses, and a timeout escalates by default", () => {
    expect(start([form]).later(59_999).answer("approve").ending[0]).toBe("completed");
    const late = start([form]).later(60_000).answer("approve");
    expect([...late.ending, late.cards[0].status]).toEqual(["escalated", "escalated", "expired"]);
  });
});

describe("wait", () => {
  test.each([pause("90s"), { node: "wait", until: "2030-01-31T13:01:30+01:00" }])("%j ends on time", (node) => {
    const run = start([node]);
    expect([run.state.wakeAt, run.tick(89_999).state.status, run.tick(1).state.status]).toEqual([
      START + 90_000,
      "waiting",
      "completed",
    ]);
  });

  test("an instant in the past does not wait", () => {
    expect(start([{ node: "wait", until: "2020-01-01" }]).ending[0]).toBe("completed");
  });

  test.each(["soon", "2030-02-31T00:00:00Z", "2030-02-01T00:00:00"])("until %s fails the step", (text) => {
    expect(start([{ node: "wait", until: `{{ '${text}' }}` }]).ending).toEqual(["failed", "expression_failed"]);
  });
});

describe("for_each", () => {
  test("it runs up to concurrency items at once, and keeps their order", () => {
    const nodes = [ask({ question: "{{ index }}: {{ item }}" }), check(1, 1, { when: false })];
    const run = start([
      each(["a", "b", "c"], nodes, { concurrency: 2 }),
      finish("{{ steps.n1.output.map(o, o.note) }}"),
    ]);
    expect(run.openCards.map((card) => card.question)).toEqual(["0: a", "1: b"]);
    run.answer("approve", { note: "B" }, run.openCards[1]).answer("approve", { note: "C" }, run.openCards[1]);
    expect(run.answer("approve", { note: "A" }).state.output).toEqual(["A", "B", "C"]);
    expect(run.state.steps[2]).toMatchObject({ parent: 0, index: 1 });
  });

  test("an item sees its own steps and the outer ones, and the innermost item", () => {
    const seen = "{{ [item, steps.before.visits, steps.inner.visits] }}";
    const run = start([
      check(1, 1, { id: "before" }),
      each([[1], [2]], [each("{{ item }}", [check(seen, 0, { id: "inner", on_fail: { complete: "" } })])]),
    ]);
    const subjects = run.state.steps.filter((step) => step.id === "inner").map((step) => step.args.subject);
    expect([run.state.status, subjects]).toEqual([
      "completed",
      [
        [1, 1, 0],
        [2, 1, 0],
      ],
    ]);
  });

  test("any ending but complete ends the case, and withdraws the other items' cards", () => {
    const run = start([each([1, 2], [ask()], { concurrency: 2, on_fail: { continue: true } })]).answer("reject");
    expect([run.state.status, run.statuses, run.cards[1].status]).toEqual([
      "rejected",
      ["cancelled", "failed", "cancelled"],
      "withdrawn",
    ]);
    expect(start([each([1, 2], [finish("{{ item }}")]), ask()]).state).toMatchObject({
      status: "completed",
      output: 1,
    });
  });

  test("too many items, or no list, fail the step; none is fine", () => {
    expect(start([each([1, 2], [ask()], { max_items: 1 })]).ending).toEqual(["failed", "max_items"]);
    expect(start([each("{{ 1 }}", [ask()], { on_fail: { escalate: "No list" } })]).ending[0]).toBe("escalated");
    expect(start([each([], [call("read")])]).state.steps).toMatchObject([{ status: "succeeded", output: [] }]);
  });

  test("the progress stays small however many items there are", () => {
    const run = start([each(Array(500).fill(0), [check(1, 1)], { max_items: 500 })], {
      budget: { max_nodes_per_case: 501 },
    });
    expect(JSON.stringify(run.tick().tick().tick().state.progress).length).toBeLessThan(400);
    expect(run.tick().tick().state.steps[0].output).toHaveLength(500);
  });
});
