import { describe, expect, test } from "vitest";
import { followsOf, smartloopSummaryOf, traceOf } from "../index";
import { pathsOf, person, started, step, tests } from "../testing/driver";

const driver = { source: "executed", trusted: true };
const workspace = { machine: "laptop", folder: "/code" };
const changes = {
  files: 1,
  insertions: 1,
  deletions: 1,
  paths: ["a.js"],
  protected: [],
  needs_review: false,
  partial: false,
};
const finding = (passed, more = {}) => ({
  criterion_id: "tests",
  passed,
  command: "npm test",
  exit_code: passed ? 0 : 1,
  excerpt: "output",
  ...driver,
  ...more,
});

function driven({ before = finding(false), after = finding(true), changed = {}, terms = {} } = {}) {
  const g = started({ workspace, ...terms });
  if (before) g.record("baseline", before);
  g.execute();
  for (const each of [after].flat()) g.record("verification", each);
  if (changed) g.move({ type: "workspace", trusted: true, workspace, changes: { ...changes, ...changed } });
  g.to("REVIEW_GATE");
  expect(g.to("INTEGRATE").proof).toBeNull();
  if (!g.state.gate) g.decide();
  return g;
}

const unnamed = { id: "docs", text: "The guide is right", tier: 1 };

test.each([
  ["a check that turned", {}, "proven", undefined],
  ["no baseline", { before: null }, "checked", /not run before/],
  ["a baseline on the agent's word", { before: finding(false, { source: "reported" }) }, "checked", /not run before/],
  ["nothing to do", { before: finding(true), changed: { files: 0 } }, "checked", /from the start, and nothing changed/],
  ["an edited test", { changed: { protected: ["a.test.js"] } }, "checked", /a\.test\.js/],
  ["changes unseen", { changed: null }, "checked", /not seen/],
  ["changes seen in part", { changed: { partial: true } }, "checked", /not seen/],
  ["an agent's baseline", { before: finding(false, { trusted: false }) }, "checked", /run_goals/],
  ["an agent's evidence", { after: finding(true, { trusted: false }) }, "checked", /run_goals/],
  ["the agent's word", { after: finding(true, { source: "reported" }) }, "reported", /tests/],
  ["no tier 1", { before: null, terms: { criteria: [{ ...tests, tier: 0 }] } }, "reported", /No criterion/],
  [
    "another's check",
    { terms: { criteria: [tests, unnamed] }, after: [finding(true), finding(true, { criterion_id: "docs" })] },
    "reported",
    /for docs:/,
  ],
])("the proof with %s", (_name, story, proof, gap) => {
  const g = driven(story);
  expect(g.view()).toMatchObject({ proof, proof_gaps: gap ? [expect.stringMatching(gap)] : [] });
  expect(g.view().card).toContain(`Proof: ${proof}.`);
  expect(traceOf(g.state).proofs).toEqual(proof === "proven" ? ["npm test"] : []);
});

test("a baseline is the criterion's own check, before any work", () => {
  const g = started();
  g.refuses("invalid", () => g.record("baseline", finding(false, { command: "false" })));
  g.record("baseline", finding(false));
  g.move({ type: "gate", gate: "policy" });
  expect(g.answer("amend", { values: { criteria: [{ id: "tests", check: { command: "make" } }] } }).baselines).toEqual(
    [],
  );
  g.execute();
  g.refuses("guard_failed", () => g.record("baseline", finding(false, { command: "make" })));
});

test("a guarded file goes before a person with its diff, and stays a gap", () => {
  const g = driven({ changed: { protected: ["a.test.js"], needs_review: true, diff: "-assert(x)" } });
  expect(g.card()).toMatchObject({ gate: "review", details: { diff: "-assert(x)" } });
  g.answer("approve");
  expect(g.decide().proof).toBe("checked");
});

test("a person disproves a done goal, with a note", () => {
  const [open, g] = [started(), driven()];
  const disprove = { type: "disprove", note: "It still crashes" };
  open.refuses("invalid_transition", () => open.move(disprove, person));
  g.refuses("person_required", () => g.move(disprove));
  g.refuses("invalid", () => g.move({ type: "disprove" }, person));
  expect(g.move(disprove, person)).toMatchObject({
    status: "done",
    proof: "reported",
    proof_gaps: ["Owner disproved it: It still crashes"],
  });
  expect(traceOf(g.state)).toMatchObject({ disproved: true, proofs: [] });
});

test("a list of records is applied whole or not at all", () => {
  const g = started();
  g.begin([step("a"), step("b", { depends_on: ["a"] })]);
  const done = (step_id) => ({ kind: "step", step_id, status: "succeeded" });
  const send = (records, more = {}) => g.move({ type: "record", records, ...more });
  expect(pathsOf(g.refuses("invalid", () => send([done("a"), done("c")])))).toEqual(["records[1].step_id"]);
  expect(pathsOf(g.refuses("invalid", () => send([done("a")], { kind: "fix" })))).toEqual(["kind"]);
  g.refuses("invalid", () => send([{ ...done("a"), source: "executed" }]));
  const blocker = { kind: "blocker", text: "No password" };
  g.refuses("guard_failed", () => send([blocker, blocker, done("a")]));
  expect(send([done("a"), done("b")], { advance: true }).phase).toBe("VERIFY");
});

test("the Loop Card says when a spend budget cannot hold", () => {
  const g = started({ budgets: { max_spend_usd: 1 } });
  expect(g.record("usage", { tokens: 5 }).card).toContain("reports no cost");
  expect(g.record("usage", { cost_usd: 0.1 }).card).not.toContain("reports no cost");
});

test("a smartloop summary lists the last round's verdicts", () => {
  const g = started({ produces_code: true });
  g.review();
  g.verdict("security", "fail");
  g.repair();
  g.verify(true);
  g.to("REVIEW_GATE");
  g.verdict("contract");
  g.move({ type: "drop" });
  expect(smartloopSummaryOf(g.state).verdicts).toEqual([
    { lens: "contract", verdict: "pass", reason: "Read the change" },
  ]);
});

test("each earlier goal counts once, as it stands now", () => {
  const first = { goal_id: "1", slug: "a", attempts: 1, spend_micros: 100_000, follows: null };
  const second = { goal_id: "2", slug: "b", attempts: 2, spend_micros: 200_000, follows: followsOf([first]) };
  expect(followsOf([second])).toMatchObject({ goals: [{ slug: "b" }, { slug: "a" }], attempts: 3, spend_usd: 0.3 });
  expect(followsOf([second, { ...first, attempts: 5 }]).attempts).toBe(7);
});

describe("a goal that nobody comes for", () => {
  const cards = (g) => g.commands.flatMap(({ type }) => (type.endsWith("_card") ? type : []));
  const claim = { type: "claim", session: "driver-1-a@laptop", machine: "laptop" };

  test("opens one card, which holds nothing up and goes when the runner comes", () => {
    const g = started({ runner: "laptop" });
    g.pass(899);
    expect(cards(g)).toEqual([]);
    expect(g.pass(1).status).toBe("working");
    g.pass(9000);
    g.move(claim);
    expect(cards(g)).toEqual(["open_card", "withdraw_card"]);
  });

  test("is left in peace while its runner attends to it, and can be cancelled on the card", () => {
    const g = started({ runner: "laptop" });
    g.move(claim);
    g.pass(600);
    g.move({ type: "attend" });
    g.pass(600);
    expect(cards(g)).toEqual([]);
    g.pass(300);
    expect(g.answer("cancel", { card_id: g.card().card_id }).status).toBe("cancelled");
    expect(cards(g)).toEqual(["open_card"]);
  });
});
