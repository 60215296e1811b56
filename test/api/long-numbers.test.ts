import { Loopgate, startWorker } from "@loopgate/sdk";
import { eventsCsvPath, stringifyJson } from "@loopgate/spec";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { tokenSender } from "../support/revisions";
import { chatCompletion, connectModel, connectService, startService } from "../support/service";
import { allow, complete, equals, invoke, question } from "../support/specs";

const gateway = useGateway();
// As doubles, these three are one number.
const [id, next, third] = [820982911946154509n, 820982911946154510n, 820982911946154511n];
const order = { inputs: [{ name: "order", type: "number" }] };

const answering =
  (text, type = "application/json") =>
  (request, response) =>
    void response.writeHead(200, { "content-type": type }).end(typeof text === "string" ? text : text(request));

test("a delivery's id goes through a reply, a card and an edit, and arrives digit for digit", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, answering(`{"id": ${next}}`));
  const nodes = [
    invoke("http.get", { connection: "shop", path: "/orders/{{ trigger.body.id }}" }, { id: "order" }),
    invoke("http.send", { connection: "shop", path: "/refunds", body: ["{{ steps.order.output.body.id }}", id] }),
  ];
  const trigger = { webhook: { id: "{{ trigger.body.id }}" } };
  const loop = await mind.activeLoop(nodes, { trigger, ...allow("irreversible", "read_only") });
  const send = await tokenSender(mind, loop);
  const started = (await send(`{"id": ${id}}`)).body;
  const card = await mind.untilCard(loop);
  expect(card.args.body).toEqual([next, id]);
  await mind.owner.answer(card, "approve", { args: { ...card.args, body: [next, third] } });
  expect((await mind.untilEnded(started)).trigger.body).toEqual({ id });
  expect(shop.seen.map(({ url, raw }) => url + raw)).toEqual([`/api/orders/${id}`, `/api/refunds[${next},${third}]`]);
  expect((await send(`{"id": "${id}"}`)).body.reason).toBe("repeat");
  expect((await send(`{"id": ${next}}`)).body.result).toBe("started");
});

test("an input, an answer and a remembered value are told from their neighbours", async () => {
  const mind = await gateway.newMind();
  const nodes = [
    question({ id: "ask", fields: [{ name: "pick", type: "number", choices: [id, next] }] }),
    invoke("memory.set", { key: "last", value: "{{ inputs.order }}" }),
    invoke("memory.get", { key: "last" }, { id: "last" }),
    equals("{{ inputs.order }}", id, { check: "greater_than" }),
    complete("{{ [steps.ask.output.values.pick, steps.last.output.value] }}"),
  ];
  const loop = await mind.activeLoop(nodes, { ...order, ...allow("reversible") });
  const start = () =>
    mind.owner.call("start_case", { loop_id: loop.loop_id, inputs: { order: next } }, { "idempotency-key": "once" });
  const started = await start();
  expect((await start()).inputs).toEqual({ order: next });
  const card = await mind.untilCard(loop);
  expectRefusal(await mind.owner.tryAnswer(card, "approve", { values: { pick: third } }), 422, "invalid");
  await mind.owner.answer(card, "approve", { values: { pick: id } });
  expect((await mind.untilEnded(started)).output).toEqual([id, next]);
});

test("MCP takes and gives the digits", async () => {
  const mind = await gateway.newMind();
  const { loop_id } = await mind.shadowLoop([complete("{{ inputs.order + 1 }}")], order);
  const params = { name: "start_case", arguments: { loop_id, inputs: { order: id } } };
  const accept = { accept: "application/json, text/event-stream", "mcp-protocol-version": "2025-06-18" };
  const { body } = await mind.owner.http(
    "POST",
    "/mcp",
    { jsonrpc: "2.0", id: 1, method: "tools/call", params },
    accept,
  );
  // Once as structured content, and once in its text.
  expect(body).toContain(`"output":${next},`);
  expect(body).toContain(`\\"output\\":${next},`);
});

test("an MCP tool is given the digits, and its result keeps them", async () => {
  const results = {
    initialize:
      '{"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "a", "version": "1"}}',
    "tools/list": `{"tools": [{"name": "find", "inputSchema": {"type": "object", "properties": {"id": {"const": ${id}}}}}]}`,
    "tools/call": `{"content": [], "structuredContent": {"id": ${next}}}`,
  };
  const server = await startService((request, response) => {
    const { id: asked, method } = request.body;
    if (!results[method]) return [asked === undefined ? 202 : 400, {}];
    const event = `data: {"jsonrpc": "2.0", "id": ${JSON.stringify(asked)}, "result": ${results[method]}}\n\n`;
    return answering(event, "text/event-stream")(request, response);
  });
  const { owner } = await gateway.newMind();
  await owner.call("put_connection", { name: "tools", kind: "mcp", base_url: server.url });
  await owner.call("import_actions", { name: "tools", names: ["find"] });
  await owner.call("confirm_action", { action_id: "tools.find", effect: "read_only" });
  const find = (wanted) => owner.attempt("invoke_action", { action_id: "tools.find", args: { id: wanted } });
  expect((await find(id)).body).toEqual({ output: { id: next } });
  expect(server.seen.find(({ body }) => body.method === "tools/call").raw).toContain(`"arguments":{"id":${id}}`);
  expectRefusal(await find(next), 422, "invalid");
});

test("the SDK and its worker hold such a number as a bigint", async () => {
  const mind = await gateway.newMind();
  const access = { url: gateway.url, key: mind.owner.key };
  const args = z.object({ id: z.coerce.bigint() });
  const action = { id: "after", description: "The next id.", effect: "read_only", args, run: (given) => given.id + 1n };
  const worker = await startWorker({ ...access, actions: [action] });
  onTestFinished(() => worker.stop());
  expect(await new Loopgate(access).call("invoke_action", { action_id: "after", args: { id } })).toEqual({
    output: next,
  });
});

test("a secret of digits is masked where a reply has it as a number", async () => {
  const mind = await gateway.newMind();
  await connectService(mind, answering(`[${id}, ${next}]`), { api_key: String(id), direct_reads: true });
  const { output } = await mind.owner.call("invoke_action", {
    action_id: "http.get",
    args: { connection: "shop", path: "/" },
  });
  expect(output.body).toEqual(["[masked]", next]);
});

test("a YAML document's long numbers reach the schema of its action", async () => {
  const mind = await gateway.newMind();
  await connectService(mind);
  const parameter = `{name: shop, in: query, schema: {enum: [${id}, 7]}}`;
  const document = `openapi: 3.1.0\npaths: {/a: {get: {operationId: a, parameters: [${parameter}]}}}`;
  const { items } = await mind.owner.call("import_actions", { name: "shop", document, names: ["a"] });
  expect(items[0].args_schema.properties.shop.enum).toEqual([id, 7]);
});

test("a model's schema and its answer keep the digits, also in a replay of the case", async () => {
  const mind = await gateway.newMind();
  const model = await connectModel(mind, () => [200, chatCompletion(`{"id": ${id}}`)]);
  const output_schema = { type: "object", properties: { id: { enum: [id, next] } }, required: ["id"] };
  const nodes = (expected) => [
    { id: "pick", node: "model", prompt: "Pick one.", output_schema },
    equals("{{ steps.pick.output.id }}", expected),
    complete("{{ steps.pick.output.id }}"),
  ];
  const budget = { max_spend_usd: 1 };
  const loop = await mind.activeLoop(nodes(id), { budget });
  expect((await mind.run(loop)).output).toBe(id);
  expect(model.seen[0].raw).toContain(`[${id},${next}]`);
  const revision = await mind.propose(nodes(next), { budget, version: 2, supersedes: loop.loop_id }, loop.name);
  const replay = await mind.owner.act("loop_replay", revision.loop_id);
  expect(stringifyJson(replay)).toContain(`${id} does not equal ${next}`);
});

test("a stored mandate covers its id and not the neighbour, and the audit log has the digits", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  const send = invoke("http.send", { connection: "shop", path: "/refunds", body: { order: "{{ inputs.order }}" } });
  const loop = await mind.activeLoop([send], { ...order, ...allow("irreversible") });
  const mandate = { allow: [{ action: "http.send", where: [{ arg: "body.order", equals: id }] }], otherwise: "refuse" };
  await mind.owner.call("put_mandate", { loop_id: loop.loop_id, ...mandate });
  for (const given of [next, id]) await mind.run(loop, { order: given });
  expect(shop.seen.map(({ raw }) => raw)).toEqual([`{"order":${id}}`]);
  expect((await mind.owner.http("GET", eventsCsvPath)).body).toContain(`""equals"":${id}`);
});
