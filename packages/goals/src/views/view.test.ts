import { operations } from "@loopgate/spec";
import { expect, test } from "vitest";
import { started, step, tests } from "../testing/driver";

/** What an agent that knows nothing of the protocol would put in a placeholder. */
function filled(input, succeeds) {
  const known = { "<true|false>": succeeds, "<its exit code>": succeeds ? 0 : 1 };
  return JSON.parse(JSON.stringify(input), (_key, value) => {
    if (typeof value !== "string") return value;
    return known[value] ?? value.replace("<number>", "7").replace(/<([^|>]+)[^>]*>/g, "$1");
  });
}

test.each([
  {},
  { criteria: [] },
  { produces_code: true, plan_approval: true, human_review: true },
  { preference: "discover" },
  { count: 3 },
  {
    criteria: [
      { id: "a", text: "A", tier: 0 },
      { id: "b", text: "B", tier: 1, check: { file_exists: "b" } },
    ],
  },
])("the first next move, again and again, drives %j to DONE", (terms) => {
  const g = started(terms);
  for (let turn = 0; turn < 100 && !g.state.ended_at; turn += 1) {
    const [{ operation, input }] = g.view().next_moves;
    const parsed = operations[operation].input.parse(filled(input, g.state.fixes.length > 0));
    if (operation === "get_goal") g.answer("approve");
    else g.move({ type: operation.replace("goal_", ""), ...parsed });
  }
  expect(g.view()).toMatchObject({ status: "done", fixes: [expect.anything()] });
});

test("each phase has its default role", () => {
  const g = started();
  const roles = [g.view(), g.orient(), g.execute(), g.verify(false) && g.to("REPAIR")].map(({ role }) => role);
  expect([...roles, started().begin().role, started().review().role]).toEqual([
    "fast",
    "deep",
    "fast",
    "coding",
    "coding",
    "review",
  ]);
});

test("the Loop Card holds what a fresh agent needs", () => {
  const g = started({ out_of_scope: ["The lexer"], budgets: { max_spend_usd: 2 } });
  g.begin([step("a"), step("b", { depends_on: ["a"] })]);
  g.report("a", "succeeded", { next_hint: "Mind CRLF", verify_commands: ["npm run lint"], open_risks: ["Tabs"] });
  const { card } = g.checkpoint({ seconds: 60, for: "CI" });
  const parts = ["Fix the parser", "EXECUTE", "coding", "plans 7", "spend $2", "Waiting for CI", "Pushed", "The lexer"];
  for (const part of [...parts, "npm test", "b (ready)", "Mind CRLF", "npm run lint", "Tabs", "Read CI"])
    expect(card).toContain(part);
});

test.each(["word ", "😀"])("the Loop Card stays under 4,000 characters of %s, with the whole next action", (unit) => {
  const long = (length) => unit.repeat(length / unit.length).trim();
  const criteria = Array.from({ length: 100 }, (_, index) => ({
    ...tests,
    id: `${index}${long(90)}`,
    text: long(4000),
    check: { command: long(4000) },
  }));
  const g = started({ objective: long(20_000), criteria, out_of_scope: [long(2000)] });
  g.begin([..."abcdefg"].map((id) => step(id, { name: long(2000) })));
  g.report("a", "failed", { errors: [long(2000)], next_hint: long(4000) });
  const next_action = `${long(1490)} the end`;
  const { card } = g.checkpoint({ seconds: 60, for: long(500) }, { journal: long(2000), next_action });
  expect(card.length).toBeLessThan(4000);
  expect(card).toContain(next_action);
  expect(card.isWellFormed()).toBe(true);
});
