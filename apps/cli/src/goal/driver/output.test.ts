import { expect, test } from "vitest";
import { AgentOutput } from "./output";
import { usageLimitIn } from "./usage-limit";

const NOW = Date.parse("2026-04-22T12:00:00Z");

function heard(...lines) {
  const output = new AgentOutput(
    "USAGE: cost_usd=9",
    () => {},
    () => NOW,
  );
  for (const line of lines) output.add(typeof line === "string" ? line : JSON.stringify(line), "stdout");
  return output;
}

const text = "STEP: a | Parse | ls | wc -l is 2 | none\n**VERDICT: fail** Tabs";
const usage = { input_tokens: 10, cache_creation_input_tokens: 200, cache_read_input_tokens: 3000, output_tokens: 4 };
const result = { type: "result", subtype: "success", is_error: false, result: text, total_cost_usd: 0.25, usage };
const assistant = { type: "assistant", parent_tool_use_id: null, message: { content: [{ type: "text", text }] } };
const toolResult = { type: "user", message: { content: [{ type: "tool_result", content: "BLOCKED: in a file" }] } };
const codex = [
  { type: "item.completed", item: { type: "command_execution", aggregated_output: "BLOCKED: in a file" } },
  { type: "item.completed", item: { type: "agent_message", text } },
  { type: "turn.completed", usage: { input_tokens: 3210, cached_input_tokens: 3000, output_tokens: 4 } },
];

test.each([
  ["Claude Code's json", [result], 0.25],
  ["its verbose json", [[toolResult, assistant, result]], 0.25],
  ["its stream", [toolResult, assistant, result], 0.25],
  ["Codex's events", codex, undefined],
  [
    "plain lines",
    [...text.split("\n"), "USAGE: cost_usd=9", "USAGE: cost_usd=0.25 tokens=3000", "USAGE: tokens=214 cost_usd=-1"],
    0.25,
  ],
])("signs and usage are read from %s", (_name, lines, cost_usd) => {
  const output = heard(...lines);
  expect(output.usage).toEqual({ cost_usd, tokens: 3214 });
  expect(output.said).toEqual({ VERDICT: "fail** Tabs", last: "**VERDICT: fail** Tabs" });
  expect([...output.steps.values()]).toEqual([
    { id: "a", name: "Parse", done_when: "ls | wc -l is 2", depends_on: [] },
  ]);
});

test.each([
  [`Claude AI usage limit reached|${NOW / 1000 + 500}`, 500],
  ["You've hit your limit · resets 6pm (America/Toronto)", 10 * 3600],
  ["You've hit your limit · resets Apr 23 at 4pm (America/Recife)", 31 * 3600],
  ["You're out of extra usage · resets 1pm (Europe/Prague)", 23 * 3600],
  ["5-hour limit reached ∙ resets 11:59am (UTC)", 60],
  ["ERROR: You've hit your usage limit. Upgrade to Pro or try again in 2 days 3 hours 5 minutes.", 183_900],
  ["You've hit your usage limit.", undefined],
])("the reset of %s", (line, seconds) => {
  expect(usageLimitIn(line, NOW)).toHaveProperty("seconds", seconds);
});

test("a limit counts only where it stopped the agent", () => {
  const rejected = { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: NOW / 1000 + 90 } };
  expect(heard(rejected, { ...result, is_error: true }).limitHit(true).seconds).toBe(90);
  expect(
    heard({ type: "turn.failed", error: { message: "You've hit your usage limit." } }).limitHit(true),
  ).toBeDefined();
  expect(heard("You've hit your limit", "Mended that message").limitHit(false)).toBeUndefined();
  expect(heard("The test for usage limit reached fails").limitHit(true)).toBeUndefined();
});
