import { expect, test } from "vitest";
import { describeNode } from "../nodes";
import { toProgram } from "../program";
import { ask, autonomy, call, check, draft, each, finish, specOf } from "../testing/specs";
import { describeTrigger } from "../triggers";
import { checkAgainstSchema } from "../values/json-schema";
import { specJsonSchema, specReference } from "./reference";
import { actionUses, modelRolesUsed } from "./uses";

const lookUp = call("http.get", { connection: "shop" });
const spec = specOf(
  [
    lookUp,
    each([lookUp, { node: "model", prompt: "Harmless." }, call("label", {}, { idempotent: true })]),
    ask({ question: "Harmless?", audience: "team:support", approvals: 2, timeout: "90m" }),
    call("refund", { amount: 5 }),
  ],
  {
    purpose: "Harmless.",
    trigger: { every: "1h" },
    budget: { max_spend_usd: 0.5 },
    ...autonomy("irreversible", "reversible"),
  },
);

test("what a spec uses is listed once, nested nodes included", () => {
  expect(actionUses(spec)).toEqual([
    { action: "http.get", connection: "shop" },
    { action: "label" },
    { action: "refund" },
  ]);
  expect(modelRolesUsed(spec)).toEqual(["fast"]);
});

test("triggers and nodes are put in words", () => {
  expect(describeTrigger({ cron: "0 9 * * 1-5", timezone: "Europe/Rome" })).toBe(
    "At 09:00, Monday through Friday (Europe/Rome)",
  );
  expect(describeTrigger({ cron: "@midnight" })).toBe("At 00:00, every day (UTC)");
  const nodes = [check("{{ case.id }}"), ask({ question: "Two\nlines?" }), { node: "wait", for: "90s" }, finish()];
  expect(toProgram(specOf(nodes)).nodes.map(describeNode)).toEqual([
    "Check that case.id equals 1",
    "Ask the owner: Two lines?",
    "Wait 1 minute 30 seconds",
    "Complete the case",
  ]);
});

test("the JSON Schema takes a draft and refuses a nested typo", () => {
  expect(checkAgainstSchema(specJsonSchema(), draft(spec.nodes), "spec")).toEqual([]);
  expect(checkAgainstSchema(specJsonSchema(), draft([each([ask({ timout: "1h" })])]), "spec")).not.toEqual([]);
});

test("the reference describes every field", () => {
  expect(specReference()).toContain("- `question`* (string): What the card asks.");
  expect(specReference()).not.toContain("undefined");
});
