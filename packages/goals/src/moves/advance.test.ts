import { describe, expect, test } from "vitest";
import { pathsOf, refusalOf, started, step, tests } from "../testing/driver";
import { slugOf } from "../text";

const ready = ({ ready_steps }) => ready_steps.map(({ id }) => id);
const statuses = ({ steps }) => steps.map(({ status }) => status);

describe("the contract", () => {
  test("a slug is made from the objective, and keeps apart what it cannot spell", () => {
    expect(slugOf("Fix the Café's parser!")).toBe("fix-the-cafe-s-parser");
    expect(slugOf("修复解析器")).toMatch(/^goal-\w{6}$/);
    expect(slugOf("修复 parser")).not.toBe(slugOf("删除 parser"));
    expect(slugOf(`${"long ".repeat(30)}one`)).not.toBe(slugOf(`${"long ".repeat(30)}two`));
  });

  test("criteria may be added until the first EXECUTE, and never replaced", () => {
    const g = started();
    g.orient();
    const plan = (criteria) => () => g.move({ type: "plan", steps: [step("a")], criteria });
    expect(pathsOf(g.refuses("invalid", plan([{ ...tests, tier: 0 }])))).toEqual(["criteria[0].id"]);
    expect(plan([tests, { id: "docs", text: "It is documented", tier: 0 }])().criteria).toHaveLength(2);
    g.to("EXECUTE");
    g.refuses("contract_frozen", plan([{ id: "easy", text: "It looks fine", tier: 0 }]));
  });

  test("bad terms are refused", () => {
    expect(refusalOf(() => started({ preference: "replay" })).message).toMatch(/^count:/);
    expect(refusalOf(() => started({ criteria: [tests, tests] })).message).toMatch(/^criteria\[1\].id:/);
  });
});

describe("guards", () => {
  test("a refusal lists what is unmet, where it may go and the next move", () => {
    const g = started();
    expect(g.refuses("guard_failed", () => g.to("PLAN")).next_moves[0].input.kind).toBe("orientation");
    g.execute();
    expect(g.refuses("guard_failed", () => g.to("REVIEW_GATE"))).toMatchObject({
      unmet: ["Criterion tests (The tests pass) has no evidence."],
      may_go: ["PLAN"],
      detail: expect.stringContaining("npm test"),
    });
    g.refuses("guard_failed", () => g.to("REPAIR"));
  });

  test("EXECUTE needs a criterion and a plan, and every iteration a new plan", () => {
    const empty = started({ criteria: [] });
    empty.orient();
    expect(empty.refuses("guard_failed", () => empty.to("EXECUTE")).unmet).toHaveLength(2);
    const g = started();
    g.execute();
    g.to("PLAN");
    g.refuses("guard_failed", () => g.to("EXECUTE"));
  });

  test("each round of REPAIR needs a fix of its own", () => {
    const g = started();
    g.execute();
    g.verify(false, "one");
    g.repair();
    g.verify(false, "two");
    g.to("REPAIR");
    g.refuses("guard_failed", () => g.to("VERIFY"));
  });

  test("only a decision leads out of INTEGRATE, and nothing out of DONE", () => {
    const g = started();
    g.refuses("guard_failed", () => g.decide());
    g.integrate();
    for (const to of ["DONE", "PLAN", "BLOCKED", "CANCELLED"]) g.refuses("guard_failed", () => g.to(to));
    expect(g.decide()).toMatchObject({ phase: "DONE", status: "done", missing: [], next_moves: [] });
    g.refuses("guard_failed", () => g.to("PLAN"));
    g.refuses("invalid_transition", () => g.checkpoint());
  });
});

describe("plans", () => {
  test.each([
    [[step("a"), step("a")], "steps[1].id"],
    [[step("a", { depends_on: ["a"] })], "steps[0].depends_on"],
    [[step("a"), step("b", { depends_on: ["c"] })], "steps[1].depends_on"],
    [
      [step("a", { depends_on: ["c"] }), step("b", { depends_on: ["a"] }), step("c", { depends_on: ["b"] })],
      "steps[0].depends_on",
    ],
  ])("a plan that is no graph is refused (%#)", (steps, path) => {
    const g = started();
    g.orient();
    expect(pathsOf(g.refuses("invalid", () => g.move({ type: "plan", steps })))[0]).toBe(path);
  });

  test("independent steps are ready together, with their roles and models", () => {
    const g = started();
    const goal = g.begin([step("c", { depends_on: ["a", "b"] }), step("a", { model_role: "explore" }), step("b")]);
    expect(goal.ready_steps).toMatchObject([
      { id: "a", role: "explore", model: "explore-model" },
      { id: "b", role: "coding", model: "coding-model" },
    ]);
    g.refuses("guard_failed", () => g.report("c"));
    g.refuses("invalid", () => g.report("z"));
    g.report("b");
    expect(ready(g.report("a"))).toEqual(["c"]);
    g.refuses("guard_failed", () => g.report("a"));
    g.refuses("guard_failed", () => g.to("VERIFY"));
  });

  test("retries stay within the budget, whatever the step asks for", () => {
    const g = started({ budgets: { max_step_retries: 1 } });
    g.begin([step("a", { retry: 9 })]);
    expect(g.report("a", "failed").ready_steps).toMatchObject([{ id: "a", attempt: 2 }]);
    expect(ready(g.report("a", "failed"))).toEqual([]);
    g.refuses("guard_failed", () => g.report("a"));
    g.to("VERIFY");
    expect(g.to("REPAIR").phase).toBe("REPAIR");
  });

  test.each([
    ["continue_siblings", ["failed", "ready", "skipped"]],
    ["abort_batch", ["failed", "skipped", "skipped"]],
  ])("on_fail %s", (on_fail, expected) => {
    const g = started();
    g.begin([step("a", { retry: 0, on_fail }), step("b"), step("c", { depends_on: ["a"] })]);
    expect(statuses(g.report("a", "failed"))).toEqual(expected);
  });

  test("on_fail escalate_hitl asks a person, who lets the step be tried once more", () => {
    const g = started();
    g.begin([step("a", { retry: 0, on_fail: "escalate_hitl" }), step("b", { depends_on: ["a"] })]);
    expect(g.report("a", "failed")).toMatchObject({ phase: "BLOCKED", gate: { gate: "blocker" } });
    expect(ready(g.answer("approve"))).toEqual(["a"]);
    expect(ready(g.report("a"))).toEqual(["b"]);
  });

  test("only a step with cancel_when may be skipped", () => {
    const g = started();
    g.begin([step("a"), step("b", { cancel_when: "It is there already" })]);
    g.refuses("invalid", () => g.report("a", "skipped"));
    expect(statuses(g.report("b", "skipped"))).toEqual(["ready", "skipped"]);
  });
});
