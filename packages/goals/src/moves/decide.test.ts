import { describe, expect, test } from "vitest";
import { readMetrics } from "../index";
import { pathsOf, started, step } from "../testing/driver";

describe("the completion gate", () => {
  test("done becomes expand, with exactly what is missing", () => {
    const g = started();
    g.integrate();
    g.record("candidate", { id: "tabs", text: "Tabs are misread", value: "medium" });
    g.record("candidate", { id: "style", text: "Rename things", value: "low" });
    g.record("coverage", { id: "lexer", status: "in_progress" });
    g.record("risk", { text: "Large files are untested" });
    expect(g.decide("done", { residual_risks: ["large files are untested", "Windows"] })).toMatchObject({
      phase: "PLAN",
      decision: { asked: "done", decision: "expand" },
      missing: [
        "Candidate tabs (medium) is open: Tabs are misread",
        "Coverage of lexer is in_progress.",
        'The residual risk "Windows" is not recorded.',
      ],
    });
    g.integrate();
    g.record("candidate", { id: "tabs", status: "completed" });
    g.record("coverage", { id: "lexer", status: "covered", evidence: "test/lexer.test.ts" });
    expect(g.decide("done", { residual_risks: ["risk-1"] }).status).toBe("done");
  });

  test("a surface may be named in words alone, and a risk by its summary", () => {
    const g = started();
    g.integrate();
    g.record("coverage", { surface: "The public API", status: "pending" });
    expect(g.decide().missing).toEqual([expect.stringContaining("The public API")]);
    g.integrate();
    g.record("coverage", { surface: "the public API", status: "covered", evidence: "test/api.test.ts" });
    g.record("risk", { summary: "Windows" });
    expect(g.decide("done", { residual_risks: ["Windows"] }).status).toBe("done");
  });

  test.each([
    ["coverage", { status: "pending" }, ["surface"]],
    ["coverage", { id: "lexer", status: "covered" }, ["evidence"]],
    ["coverage", { id: "lexer", status: "rejected" }, ["reason"]],
    ["coverage", { id: "lexer", status: "keep" }, ["status"]],
    ["candidate", { id: "tabs", text: "Tabs" }, ["value"]],
    ["orientation", {}, ["constraints", "unknowns"]],
    ["usage", {}, ["cost_usd"]],
  ])("a %s record of %j is refused", (kind, fields, paths) => {
    const g = started();
    expect(pathsOf(g.refuses("invalid", () => g.record(kind, fields)))).toEqual(paths);
  });

  test("a check that fails at the last moment keeps it from being done", () => {
    const g = started();
    g.integrate();
    g.verify(false);
    expect(g.decide().phase).toBe("PLAN");
  });

  test("at_least counts working time only", () => {
    const g = started({ at_least: "10m" });
    g.pass(240);
    g.move({ type: "pause" });
    g.pass(3600);
    g.move({ type: "resume" });
    g.checkpoint({ seconds: 200 });
    g.pass(200);
    g.integrate();
    expect(g.decide().missing).toEqual(["at_least asks for 10m of working time: 6 minutes more."]);
    g.integrate();
    g.pass(360);
    expect(g.decide().status).toBe("done");
  });

  test("blocked asks a person, and an expand past the budget does too", () => {
    const g = started({ budgets: { max_loop_iters: 1 } });
    g.integrate();
    expect(g.decide("blocked").gate.gate).toBe("blocker");
    g.answer("approve");
    expect(g.decide("expand").gate.gate).toBe("budget");
  });

  test("a replay is done after count attempts, even more than the default iterations", () => {
    const g = started({ count: 10, criteria: [] });
    const phases = Array.from({ length: 10 }, () => {
      g.begin([step("a"), step("b")]);
      g.report("a");
      g.report("b");
      for (const to of ["VERIFY", "REVIEW_GATE", "INTEGRATE"]) g.to(to);
      return g.decide().phase;
    });
    expect(phases).toEqual([...Array(9).fill("PLAN"), "DONE"]);
  });
});

describe("discover", () => {
  test("metrics are whole lines with finite numbers, and the last wins", () => {
    const lines = ["METRIC ms=9", "metric ms=7.5\r", "  Metric size=-1e3 ", "METRIC __proto__=.5", "METRIC ms=1e999"];
    const others = ["see METRIC a=1", "METRIC b=1 ms", "METRIC c=NaN", "METRIC d=", "METRIC e=0x10", "METRICS f=1"];
    expect([...readMetrics([...lines, ...others].join("\n"))]).toEqual([
      ["ms", 7.5],
      ["size", -1000],
      ["__proto__", 0.5],
    ]);
  });

  test.each([
    ["minimize", "run-2"],
    ["maximize", "run-1"],
  ])("to %s, it needs a metric, no pending run, and the best run cited", (direction, best) => {
    const g = started({ preference: "discover", metric: { direction } });
    const run = (id, status, output) => g.record("experiment", { id, hypothesis: `Try ${id}`, status, output });
    expect(g.integrate().missing).toEqual([expect.stringContaining("No metric")]);
    run("base", "keep", "METRIC ms=50");
    run("cache", "pending");
    run("cheat", "checks_failed", "METRIC ms=1");
    expect(run("huge", "crash", "METRIC ms=999").missing).toEqual(["run-2 of experiment cache is pending."]);
    expect(run("cache", "keep", "METRIC ms=20").best_run.run_id).toBe(best);
    expect(g.decide("done", { best_run: "run-3" }).missing).toEqual([`The decision must cite the best run, ${best}.`]);
    g.integrate();
    expect(g.decide("done", { reason: `${best} is the best.` }).status).toBe("done");
  });

  test("a measured run needs its metric and a direction, which then stay", () => {
    const g = started({ preference: "discover" });
    const run = (fields) => () => g.record("experiment", { id: "e", hypothesis: "Cache", status: "keep", ...fields });
    const faults = (fields) => pathsOf(g.refuses("invalid", run(fields)));
    expect(faults({ output: "METRIC ms=1" })).toEqual(["direction"]);
    expect(faults({ output: "fast", direction: "minimize" })).toEqual(["output"]);
    expect(faults({ output: "METRIC ms=1\nMETRIC kb=2", direction: "minimize" })).toEqual(["metric"]);
    run({ output: "METRIC ms=1", direction: "minimize" })();
    expect(faults({ output: "METRIC ms=1", hypothesis: "Index" })).toEqual(["hypothesis"]);
    g.refuses("contract_frozen", run({ output: "METRIC ms=9", direction: "maximize" }));
  });
});
