import { describe, expect, test } from "vitest";
import { agent, pathsOf, person, started, step, tests } from "../testing/driver";

const atBudgetGate = { phase: "BLOCKED", status: "blocked", gate: { gate: "budget" } };

function outOfRepairs() {
  const g = started({ budgets: { max_repair_rounds: 1 } });
  g.execute();
  g.verify(false, "one");
  g.repair();
  g.verify(false, "two");
  expect(g.to("REPAIR")).toMatchObject(atBudgetGate);
  return g;
}

describe("budgets", () => {
  test("an approval grants as much again, on the record", () => {
    const g = outOfRepairs();
    expect(g.card()).toMatchObject({
      details: { budget: "max_repair_rounds: 1 of 1", criteria: [{ status: "failed", evidence: "two" }] },
    });
    expect(g.card().fields[0].name).toBe("max_repair_rounds");
    expect(g.answer("approve")).toMatchObject({
      phase: "VERIFY",
      amendments: [{ what: "budgets.max_repair_rounds", from: 1, to: 2, by: person }],
    });
    g.repair();
    g.verify(false, "three");
    expect(g.to("REPAIR")).toMatchObject(atBudgetGate);
  });

  test("running the checks again after a gate, a pause or a new driver is no stall", () => {
    const g = outOfRepairs();
    const interruptions = [
      () => g.answer("amend", { budgets: { max_repair_rounds: 5 } }),
      () => ["pause", "resume"].map((type) => g.move({ type }, person)),
    ];
    for (const interrupt of interruptions) {
      interrupt();
      expect(g.verify(false, "two").budgets.no_progress.used).toBe(1);
    }
    g.move({ type: "claim", session: "next", machine: "laptop" });
    const again = () => g.verify(false, "two", { session: "next" }).budgets.no_progress.used;
    expect([again(), again()]).toEqual([1, 2]);
  });

  test("a dropped goal says who dropped it and why, and has no next action", () => {
    const g = started();
    g.checkpoint();
    expect(g.move({ type: "drop", note: "Not needed" }, person)).toMatchObject({
      next_action: null,
      dropped: { by: person, note: "Not needed" },
    });
  });

  test.each([
    { budgets: { max_repair_rounds: 5 } },
    { values: { budgets: { max_repair_rounds: 5 } } },
    { values: { max_repair_rounds: 5, max_loop_iters: null, max_wall_clock: "" } },
  ])("a person raises a budget with %j", (reply) => {
    expect(outOfRepairs().answer("amend", reply).budgets.max_repair_rounds).toEqual({ limit: 5, used: 1 });
  });

  test.each([
    [{}, "note"],
    [{ budgets: { max_loop_iters: 2 } }, "budgets.max_loop_iters"],
    [{ budgets: { max_patience: 2 } }, "budgets.max_patience"],
    [{ values: { max_wall_clock: "soon" } }, "values.max_wall_clock"],
    [{ values: { criteria: [{ id: "none", tier: 0 }] } }, "values.criteria[0].id"],
    [{ values: { criteria: [{ id: "tests", tier: 7 }] } }, "values.criteria[0].tier"],
  ])("amend with %j is refused, and the gate stays", (reply, path) => {
    const g = outOfRepairs();
    expect(pathsOf(g.refuses("invalid", () => g.answer("amend", reply)))).toEqual([path]);
  });

  test("repair rounds are counted for each plan, and plans in all", () => {
    const g = started({ budgets: { max_loop_iters: 2, max_repair_rounds: 1 } });
    for (const round of [1, 2]) {
      g.execute();
      g.verify(false, `failure ${round}`);
      expect(g.repair().phase).toBe("VERIFY");
      g.to("PLAN");
    }
    expect(g.view()).toMatchObject({ ...atBudgetGate, iteration: 2 });
  });

  test("spend is counted exactly, and even at a gate", () => {
    const g = started({ budgets: { max_spend_usd: 0.3 } });
    g.record("usage", { cost_usd: 0.1 });
    expect(g.record("usage", { cost_usd: 0.2 }).status).toBe("working");
    expect(g.record("usage", { cost_usd: 0.1 })).toMatchObject(atBudgetGate);
    g.record("usage", { cost_usd: 0.1 });
    g.refuses("invalid", () => g.answer("amend", { budgets: { max_spend_usd: 0.45 } }));
    expect(g.answer("approve")).toMatchObject({
      phase: "ORIENT",
      budgets: { max_spend_usd: { limit: 0.8, used: 0.5 } },
    });
  });

  test("a step that used too many tool calls is kept, and stops the goal", () => {
    const g = started();
    g.begin([step("a"), step("b")]);
    expect(g.report("a", "succeeded", { tool_calls: 25 }).status).toBe("working");
    expect(g.report("b", "succeeded", { tool_calls: 26 })).toMatchObject(atBudgetGate);
    g.answer("approve");
    expect(g.to("VERIFY").phase).toBe("VERIFY");
  });

  test("the wall clock stops a sleeper too", () => {
    const g = started({ budgets: { max_wall_clock: "30m" } });
    g.checkpoint({ tracked: true });
    expect(g.pass(1799).status).toBe("waiting");
    expect(g.pass(1)).toMatchObject(atBudgetGate);
    g.pass(7200);
    expect(g.answer("approve")).toMatchObject({ status: "working", budgets: { max_wall_clock: { limit: 10_800 } } });
  });
});

describe("no progress", () => {
  const failTwice = (g) => {
    g.execute();
    g.verify(false, "1 failed (12.5ms) at 10:00:01");
    g.repair();
    return g.verify(false, "1 failed (31ms) at 10:02:17");
  };

  test("the same failure twice forces a new plan, and the next time a person is asked", () => {
    const g = started();
    expect(failTwice(g).next_moves).toMatchObject([{ input: { to: "PLAN" } }]);
    expect(g.refuses("guard_failed", () => g.to("REPAIR")).may_go).toEqual(["PLAN"]);
    g.to("PLAN");
    expect(failTwice(g)).toMatchObject(atBudgetGate);
    g.answer("amend", { budgets: { no_progress: 3 } });
    expect(g.to("REPAIR").phase).toBe("REPAIR");
  });

  test("planning again after every failure does not get round it", () => {
    const g = started();
    for (let round = 0; round < 4; round += 1) {
      g.execute();
      if (!g.verify(false).gate) g.to("PLAN");
    }
    expect(g.view()).toMatchObject({ ...atBudgetGate, iteration: 4 });
  });

  test("fewer failures, or another criterion that now passes, is progress", () => {
    const g = started({
      criteria: [tests, { id: "read", text: "It reads well", tier: 0 }],
      budgets: { max_repair_rounds: 9 },
    });
    const round = (excerpt, passed) => {
      g.verify(false, excerpt);
      return g.record("verification", { criterion_id: "read", passed }).budgets.no_progress.used;
    };
    g.execute();
    const streaks = [round("4 failed", false)];
    for (const next of [
      ["3 failed", false],
      ["3 failed", true],
      ["3 failed", true],
    ])
      streaks.push(g.repair() && round(...next));
    expect(streaks).toEqual([1, 1, 1, 2]);
  });
});

describe("gates", () => {
  test.each([
    ["approve", "EXECUTE"],
    ["amend", "PLAN"],
    ["cancel", "CANCELLED"],
  ])("%s at a plan gate leads to %s", (decision, phase) => {
    const g = started({ plan_approval: true, budgets: { max_loop_iters: 1 } });
    expect(g.begin()).toMatchObject({ phase: "HITL_PLAN_GATE", frozen: false, ready_steps: [] });
    expect(g.card().details.plan).toMatchObject([{ name: "Step a" }]);
    expect(g.answer(decision, { note: "Keep it small" })).toMatchObject({ phase, gate: null });
    expect(g.view().card).toContain("Keep it small");
  });

  test.each([
    ["approve", "INTEGRATE"],
    ["amend", "PLAN"],
  ])("%s at a review gate leads to %s", (decision, phase) => {
    const g = started({ human_review: true });
    expect(g.integrate().phase).toBe("HITL_REVIEW");
    expect(g.answer(decision, { note: "Seen" }).phase).toBe(phase);
  });

  test.each(["confidence", "policy", "blocker", "budget"])(
    "a raised %s gate holds all work, and gives the phase back",
    (gate) => {
      const g = started();
      g.begin();
      g.move({ type: "gate", gate, question: "May I?" });
      for (const work of [() => g.report("a"), () => g.to("VERIFY"), () => g.checkpoint(), () => g.decide()])
        g.refuses("gate_open", work);
      for (const type of ["resume", "drop"]) g.refuses("gate_open", () => g.move({ type }));
      g.refuses("person_required", () =>
        g.move({ type: "answer", card_id: g.card().card_id, decision: "approve" }, agent),
      );
      expect(g.answer("approve")).toMatchObject({ phase: "EXECUTE", status: "working" });
    },
  );

  test("a gate raised with no words still asks a question", () => {
    const g = started();
    g.move({ type: "gate", gate: "policy" });
    expect(g.card().question).toMatch(/policy gate/);
  });

  test("spend_usd counts against the budget as cost_usd does", () => {
    expect(started({ budgets: { max_spend_usd: 1 } }).record("usage", { spend_usd: 2 }).phase).toBe("BLOCKED");
  });

  test("a raised plan or review gate is no way round a guard", () => {
    const g = started();
    g.orient();
    for (const gate of ["plan", "review"])
      g.refuses("guard_failed", () => g.move({ type: "gate", gate, question: "Fine?" }));
  });

  test("the same blocker twice asks a person, who clears it", () => {
    const g = started();
    g.record("blocker", { text: "No API key" });
    expect(g.record("blocker", { text: "The disk is full" }).status).toBe("working");
    expect(g.record("blocker", { text: "no  API key." })).toMatchObject({
      phase: "BLOCKED",
      gate: { gate: "blocker" },
    });
    g.answer("approve");
    expect(g.record("blocker", { text: "No API key" }).status).toBe("working");
  });

  test("a person corrects a frozen criterion, which voids its evidence", () => {
    const g = started();
    g.execute();
    g.verify(true);
    g.move({ type: "gate", gate: "confidence", reason: "The command is wrong" });
    const values = { criteria: [{ id: "tests", check: { command: "pnpm test" } }] };
    g.refuses("invalid", () => g.answer("approve", { values }));
    expect(g.answer("amend", { values })).toMatchObject({
      criteria: [{ text: tests.text, check: { command: "pnpm test" }, met: false }],
      amendments: [{ what: "criteria.tests", from: tests, by: person }],
    });
  });

  test("an ending at a blocked gate is summed up as blocked, and any other as abandoned", () => {
    expect(outOfRepairs().answer("cancel").summary.outcome).toBe("blocked");
    const g = started();
    g.pass(90);
    expect(g.move({ type: "drop" }).summary).toEqual({
      ts: "2026-03-02T09:01:30.000Z",
      slug: "parser",
      outcome: "abandoned",
      iters: 0,
      wall_s: 90,
      verdicts: { pass: 0, fail: 0 },
    });
  });
});
