import { describe, expect, test } from "vitest";
import { pathsOf, started, tests } from "../testing/driver";

const lenses = ["contract", "correctness", "security"];
const status = ({ criteria }) => criteria.map((criterion) => criterion.status);

describe("verifications", () => {
  test.each([
    [{ command: "true" }, "command"],
    [{ command: "npm test || true" }, "command"],
    [{ command: undefined }, "command"],
    [{ exit_code: 1 }, "exit_code"],
    [{ exit_code: undefined }, "exit_code"],
    [{ excerpt: " " }, "excerpt"],
    [{ criterion_id: "constructor" }, "criterion_id"],
    [{ passed: undefined }, "passed"],
  ])("a pass with %o checks nothing off", (fields, path) => {
    const g = started();
    g.execute();
    expect(pathsOf(g.refuses("invalid", () => g.verify(true, "ok", fields)))).toEqual([path]);
  });

  test("each tier and check takes its own kind of proof", () => {
    const g = started({
      criteria: [
        { id: "read", text: "It reads well", tier: 0 },
        { id: "file", text: "There is a report", tier: 1, check: { file_exists: "report.md" } },
        { id: "any", text: "It builds", tier: 1 },
        { id: "many", text: "Two tasks", tier: 1, check: { task_count: 2 } },
        { id: "panel", text: "It is sound", tier: 2 },
      ],
    });
    const pass = (criterion_id, more) => () => g.record("verification", { criterion_id, passed: true, ...more });
    g.refuses("guard_failed", pass("read"));
    g.execute();
    pass("read")();
    g.refuses("invalid", pass("file", { exit_code: 1 }));
    pass("file")();
    g.refuses("invalid", pass("any", { excerpt: "Trust me" }));
    pass("any", { command: "make", exit_code: 0, excerpt: "Built" })();
    g.refuses("invalid", pass("many", { excerpt: "2" }));
    g.refuses("invalid", pass("panel", { command: "make", exit_code: 0, excerpt: "Built" }));
    expect(status(g.view())).toEqual(["passed", "passed", "passed", "unchecked", "unchecked"]);
    g.to("PLAN");
    g.execute();
    expect(status(pass("many", { excerpt: "2" })())[3]).toBe("passed");
  });

  test("a step result or a fix makes evidence stale, also within one millisecond", () => {
    const g = started({ criteria: [tests, { id: "read", text: "It reads well", tier: 0 }] });
    g.begin();
    g.verify(true);
    expect(status(g.report("a"))[0]).toBe("stale");
    g.to("VERIFY");
    g.verify(true);
    g.record("verification", { criterion_id: "read", passed: false });
    expect(status(g.repair())).toEqual(["stale", "stale"]);
  });

  test("the latest record counts, and says who reported it and how", () => {
    const g = started();
    g.execute();
    expect(g.verify(true).criteria[0].evidence).toMatchObject({ by: { name: "Agent" }, source: "reported" });
    const [criterion] = g.verify(false, `start${"😀".repeat(9000)}end`, { source: "executed" }).criteria;
    expect(criterion).toMatchObject({ met: false, evidence: { source: "executed" } });
    expect(criterion.evidence.excerpt).toMatch(/^start😀+\n…\n😀+end$/u);
  });
});

describe("the panel", () => {
  test("produces_code needs all three lenses", () => {
    const g = started({ produces_code: true });
    g.review();
    g.verdict("contract");
    g.verdict("correctness");
    g.verdict("correctness");
    expect(g.refuses("guard_failed", () => g.to("INTEGRATE")).unmet[0]).toMatch(/verdict from security/);
    g.refuses("guard_failed", () => g.to("REPAIR"));
    expect(g.verdict("security").criteria[1]).toMatchObject({ tier: 2, met: true, evidence: { passed: true } });
    expect(g.to("INTEGRATE").phase).toBe("INTEGRATE");
  });

  test("a failed verdict stands for its round, and the next round starts afresh", () => {
    const g = started({ produces_code: true });
    g.review();
    for (const lens of lenses) g.verdict(lens, lens === "security" ? "fail" : "pass");
    g.refuses("guard_failed", () => g.verdict("security"));
    expect(g.refuses("guard_failed", () => g.to("INTEGRATE")).may_go).toEqual(["REPAIR", "PLAN"]);
    g.repair();
    g.verify(true);
    g.to("REVIEW_GATE");
    g.verdict("security");
    g.refuses("guard_failed", () => g.to("INTEGRATE"));
    g.verdict("contract");
    g.verdict("correctness");
    g.to("INTEGRATE");
    expect(g.decide().summary).toMatchObject({ outcome: "done", iters: 1, verdicts: { pass: 5, fail: 1 } });
  });
});
