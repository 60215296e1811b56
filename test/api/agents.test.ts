import { expect, test } from "vitest";
import { useGateway } from "../support/gateway";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { allow, complete, draft, equals } from "../support/specs";

const gateway = useGateway();
const paid = { ...allow("irreversible"), budget: { max_spend_usd: 100 } };
const tools = [{ action: "order" }, { action: "refund", args: { currency: "EUR" } }];
const agent = (more = {}) => ({ node: "agent", id: "helper", prompt: "Settle order 7.", tools, ...more });
const nodes = (more = {}) => [agent(more), complete("{{ steps.helper.output }}")];

const toolCall = (id, name, text, more = {}) => ({
  id,
  type: "function",
  function: { name, arguments: text },
  ...more,
});
const calling = (tool_calls, more = {}) =>
  chatCompletion(null, {
    finish_reason: "tool_calls",
    message: { role: "assistant", content: null, tool_calls, ...more },
  });

/** A Mind whose model gives these replies in turn, and whose shop answers with `order`. */
async function mindWith(replies, order: unknown = { total: 5 }) {
  const mind = await gateway.newMind();
  const model = await connectModel(mind, (_request, _response, count) => [200, replies[count - 1]]);
  const shop = await connectService(mind, () => [200, order]);
  await shop.donate("order", "read_only");
  await shop.donate("refund", "irreversible", {
    args_schema: { type: "object", properties: { lines: { type: "array" } } },
  });
  return { mind, model, shop };
}

test("a compatible server gets back its reasoning, usable ids, and a result for each call", async () => {
  const signed = { extra_content: { google: { thought_signature: "s" } } };
  const calls = [
    toolCall("", "order", '{"id":9007199254740993}', signed),
    toolCall("a", "refund", "{amount"),
    toolCall("a", "order", ""),
  ];
  const { mind, model, shop } = await mindWith([
    calling(calls, { reasoning_content: "Hm." }),
    chatCompletion('{"done":true}'),
  ]);
  const ended = await mind.run(await mind.activeLoop(nodes({ output_schema: { type: "object" } }), paid));

  expect([ended.output, ended.spend_usd, shop.seen.length]).toEqual([{ done: true }, 0.0004, 2]);
  expect(shop.seen[0].raw).toContain('"id":9007199254740993');
  const { messages, tools: offered, ...rest } = model.seen[1].body;
  expect(Object.keys(rest)).toEqual(["model", "max_tokens"]);
  expect(offered[1].function.parameters.properties).toEqual({ lines: { type: "array", items: {} } });
  expect(messages).toMatchObject([
    { role: "system", content: expect.stringContaining("Once you need no more tools") },
    { role: "user" },
    {
      reasoning_content: "Hm.",
      tool_calls: [
        { id: "loopgate_0_0", ...signed },
        { id: "a", function: { arguments: "{}" } },
        { id: "loopgate_0_2" },
      ],
    },
    { role: "tool", tool_call_id: "loopgate_0_0", content: '{"total":5}' },
    { tool_call_id: "a", content: expect.stringContaining("{amount") },
    { tool_call_id: "loopgate_0_2" },
  ]);
});

test("Anthropic gets its thinking back in place, the cache is priced, and another route takes over without it", async () => {
  const { mind, model } = await mindWith([chatCompletion("Settled")]);
  const use = (id) => ({ type: "tool_use", id, name: "order", input: { id } });
  const content = [
    { type: "thinking", thinking: "", signature: "s" },
    use("a"),
    { type: "redacted_thinking", data: "d" },
    use("b"),
  ];
  const usage = { input_tokens: 10, output_tokens: 0, cache_creation_input_tokens: 100, cache_read_input_tokens: 1000 };
  const respond = (_request, _response, count) =>
    count === 1 ? [200, { content, stop_reason: "tool_use", usage }] : [529, {}];
  const claude = await connectService(mind, respond, { name: "claude", kind: "anthropic" });
  const route = (connection) => ({ connection, model: "small", input_usd_per_mtok: 1, output_usd_per_mtok: 1 });
  await mind.owner.call("put_model_role", { role: "fast", routes: [route("claude"), route("llm")] });
  const { output, steps } = await mind.run(await mind.activeLoop(nodes(), paid));

  expect([output, steps[1].tokens.input, steps[1].cost_usd]).toEqual(["Settled", 1110, 0.000235]);
  expect(claude.seen[1].body.messages[1].content).toEqual(content);
  expect(model.seen[0].body.messages[1]).toEqual({
    role: "assistant",
    content: null,
    tool_calls: [toolCall("a", "order", '{"id":"a"}'), toolCall("b", "order", '{"id":"b"}')],
  });
});

test("a turn that was cut off makes none of its calls", async () => {
  const cut = calling([toolCall("a", "refund", '{"amount":5}')]);
  cut.choices[0].finish_reason = "length";
  const { mind, shop } = await mindWith([cut]);
  expect([(await mind.run(await mind.activeLoop(nodes(), paid))).outcome.code, shop.seen]).toEqual([
    "max_output_tokens",
    [],
  ]);
});

test("a conversation too large to be loaded whole waits on a card and under a halt, goes on, and is retried unrepeated", async () => {
  const read = calling([toolCall("a", "order", "{}")]);
  const replies = [read, read, calling([toolCall("b", "refund", '{"amount":5}')]), chatCompletion("Settled")];
  const { mind, model, shop } = await mindWith(replies, "x".repeat(400_000));
  const loop = await mind.activeLoop([agent(), equals(1, 2)], { ...paid, ...allow("irreversible", "read_only") });
  const started = await mind.start(loop);
  const card = await mind.untilCard(loop);
  const { halt_id } = await mind.owner.call("create_halt", { scope: "connection", target: "llm" });
  await mind.owner.call("answer_card", { card_id: card.card_id, decision: "approve" });
  await expect.poll(async () => (await mind.case(started)).steps.at(-1).halted, { timeout: 20_000 }).toBe(true);
  await mind.owner.call("lift_halt", { halt_id });

  expect((await mind.untilEnded(started)).steps[0].output).toBe("Settled");
  expect(model.seen[3].body.messages.filter(({ content }) => content?.length === 400_000)).toHaveLength(3);
  const retried = await mind.untilEnded((await mind.owner.act("case_retry", started.case_id)).case);
  expect([retried.steps[0].output, model.seen.length, shop.seen.length]).toEqual(["Settled", 4, 3]);
});

test("compose warns of a change that a model may make unasked, unless a mandate is suggested", async () => {
  const { mind } = await mindWith([]);
  const suggested_mandate = { allow: [{ action: "refund", limits: [{ calls: 5, per: "1d" }] }] };
  for (const operation of ["check_spec", "loop_compose"]) {
    const warned = async (more) => (await mind.agent.call(operation, { ...draft(nodes(), paid), ...more })).warnings;
    expect([await warned({}), await warned({ suggested_mandate })]).toMatchObject([
      [{ path: "spec.nodes[0].tools" }],
      [],
    ]);
  }
});
