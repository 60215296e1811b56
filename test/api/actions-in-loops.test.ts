import { expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { startMailServer } from "../support/smtp";
import { allow, invoke, stepStatuses } from "../support/specs";

const gateway = useGateway();
const quickRetry = { retry: { max_attempts: 2, backoff: "10ms" } };

test("in shadow and in a simulation no kind of mutation arrives; once active, each does", async () => {
  const mind = await gateway.newMind();
  const { owner } = mind;
  const results = {
    initialize: {
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "tools", version: "1" },
    },
    "tools/list": { tools: [{ name: "act", inputSchema: { type: "object" } }] },
    "tools/call": { content: [] },
  };
  const shop = await connectService(mind, ({ body: { id, method } = {} }) => {
    const answer = results[method]
      ? { result: results[method] }
      : { error: { code: -32601, message: "No such method" } };
    return id === undefined ? [202] : [200, { jsonrpc: "2.0", id, ...answer }];
  });
  const mail = await startMailServer();
  await owner.call("put_connection", { name: "mail", kind: "smtp", base_url: mail.url });
  await owner.call("put_connection", { name: "chat", kind: "slack", base_url: `${shop.url}/hook` });
  await owner.call("put_connection", { name: "tools", kind: "mcp", base_url: `${shop.url}/mcp` });
  await owner.call("import_actions", { name: "tools", names: ["act"] });
  const document = { openapi: "3.0.3", paths: { "/close": { delete: { operationId: "close" } } } };
  await owner.call("import_actions", { name: "shop", document, names: ["close"] });
  await shop.donate("refund", "reversible", { dry_run: true });
  await owner.call("donate_action", { action_id: "pulled" });
  const nodes = [
    invoke("http.send", { connection: "shop", path: "/send" }),
    invoke("notify.send", { connection: "chat", text: "Hello" }),
    invoke("notify.send", { connection: "mail", to: "ops@example.com", text: "Hello" }),
    ...["tools.act", "shop.close", "refund", "pulled"].map((action) => invoke(action, {})),
  ];
  const arrived = () =>
    shop.seen.filter(({ url, body }) => url !== "/mcp" || body.method === "tools/call").map(({ url }) => url);

  const loop = await mind.shadowLoop(nodes, allow("irreversible"));
  expect(stepStatuses(await mind.run(loop))).toEqual(nodes.map(() => "held"));
  const madeUp = Object.fromEntries(nodes.map((_node, index) => [`n${index + 1}`, [{ output: {} }]]));
  const simulation = { spec: loop.spec, rollout: "active", results: madeUp };
  expect((await mind.agent.call("loop_simulate", simulation)).status).toBe("completed");
  expect([arrived(), mail.mails, await owner.list("claim_calls", { action_ids: ["pulled"] })]).toEqual([[], [], []]);

  await owner.act("loop_activate", loop.loop_id);
  await mind.start(loop);
  expect(await owner.list("claim_calls", { action_ids: ["pulled"], wait: "20s" })).toHaveLength(1);
  expect([arrived(), mail.mails.length]).toEqual([["/api/send", "/hook", "/mcp", "/api/close", "/api/refund"], 1]);
});

test("a NUL or half an emoji in a value, a key or an error neither stops the case nor repeats the call", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, (_request, _response, count) => [
    count === 1 ? 200 : 400,
    { "k\0\ud83d": "v\0\ud83d" },
  ]);
  await shop.donate("odd", "irreversible");
  const nodes = [invoke("odd", {}), invoke("odd", {}, { on_fail: { continue: true } })];
  const done = await mind.run(await mind.activeLoop(nodes, allow("irreversible")));
  expect([done.status, stepStatuses(done), shop.seen.length]).toEqual(["completed", ["succeeded", "failed"], 2]);
  expect(done.steps[0].output).toEqual({ "k\uFFFD\uFFFD": "v\uFFFD\uFFFD" });
});

test("a slow, dead or garbled service fails its own step clearly, and holds up no other loop", async () => {
  const mind = await gateway.newMind();
  const slow = await connectService(mind, () => undefined, { name: "slow" });
  const garbled = (_request, response) =>
    void response.writeHead(200, { "content-type": "application/json" }).end("{no");
  await connectService(mind, garbled, { name: "garbled" });
  await connectService(mind, undefined, { name: "well" });
  (await connectService(mind, undefined, { name: "dead" })).stop();
  const reading = (connection, more, spec) =>
    mind.shadowLoop([invoke("http.get", { connection }, { ...quickRetry, ...more })], spec);
  const stuck = await reading("slow", { timeout: "1h" }, { budget: { max_open_cases: 30 } });
  await Promise.all(Array.from({ length: 30 }, () => mind.start(stuck)));
  await eventually("calls to hang", () => slow.seen.length > 0);

  const stepOf = async (...args) => (await mind.run(await reading(...args))).steps[0];
  expect((await stepOf("well")).status).toBe("succeeded");
  expect(await stepOf("dead")).toMatchObject({
    attempts: 2,
    error: { code: "unreachable", message: expect.stringContaining("dead") },
  });
  expect(await stepOf("garbled")).toMatchObject({ attempts: 1, error: { code: "bad_reply" }, output: { body: "{no" } });
  expect((await mind.loop(stuck)).open_cases).toBe(30);
  await connectService(mind, () => undefined, { name: "late" });
  expect(await stepOf("late", { timeout: "200ms" })).toMatchObject({ attempts: 2, error: { code: "timeout" } });
});

test("a change whose reply was garbled is not made again by a retry of the case until a person says so", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, (_request, response) => void response.end("<html>"));
  await shop.donate("refund", "irreversible");
  const loop = await mind.activeLoop([invoke("refund", {})], allow("irreversible"));
  const failed = await mind.run(loop);
  expect([failed.status, failed.steps[0].error.code]).toEqual(["failed", "bad_reply"]);
  await mind.owner.act("case_retry", failed.case_id);
  expect([(await mind.untilCard(loop)).kind, shop.seen.length]).toEqual(["uncertain", 1]);
});

test("a new secret leaves a loop running and is used at once; a new address pauses it", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, undefined, { api_key: "old-key" });
  const loop = await mind.shadowLoop([invoke("http.get", { connection: "shop" })]);
  const put = (path) =>
    mind.owner.call("put_connection", { name: "shop", kind: "http", base_url: shop.url + path, api_key: "new-key" });
  await put("/api");
  expect([(await mind.run(loop)).status, shop.seen[0].headers.authorization]).toEqual(["completed", "Bearer new-key"]);
  expect(
    expectRefusal(await mind.owner.attempt("delete_connection", { name: "shop" }), 409, "in_use").detail,
  ).toContain(loop.name);
  const dependents = (filter) => mind.owner.call("list_dependent_loops", filter);
  expect((await dependents({ connection: "shop" })).items).toMatchObject([{ name: loop.name, actions: ["http.get"] }]);
  expect((await dependents({ connection: "other" })).items).toEqual([]);
  const slashed = await mind.owner.call("put_connection", {
    name: "shop",
    kind: "http",
    base_url: `${shop.url}/api/`,
    keep_secrets: true,
  });
  expect([slashed.secrets_set, (await mind.loop(loop)).status]).toEqual([["api_key"], "approved"]);
  await put("/v2");
  expect(await mind.loop(loop)).toMatchObject({
    status: "paused",
    paused_reason: "action_changed",
    changed_actions: ["http.get on shop"],
  });
});

test("a model role cannot be emptied while a running loop has no other", async () => {
  const mind = await gateway.newMind();
  await connectService(mind, undefined, { name: "llm", kind: "openai" });
  const routes = [{ connection: "llm", model: "small", input_usd_per_mtok: 1, output_usd_per_mtok: 1 }];
  await mind.owner.call("put_model_role", { role: "fast", routes });
  const loop = await mind.shadowLoop([{ node: "model", role: "deep", prompt: "Label it." }], {
    budget: { max_spend_usd: 1 },
  });
  for (const [name, input] of [
    ["delete_model_role", {}],
    ["put_model_role", { routes: [] }],
  ]) {
    expect(expectRefusal(await mind.owner.attempt(name, { role: "fast", ...input }), 409, "in_use").detail).toContain(
      loop.name,
    );
  }
  await mind.owner.call("put_model_role", { role: "deep", routes });
  await mind.owner.call("delete_model_role", { role: "fast" });
});

test("memory is private to a lineage, apart for shadow and active, and bounded", async () => {
  const mind = await gateway.newMind();
  const nodes = [
    invoke("memory.get", { key: "__proto__" }),
    invoke("memory.set", { key: "__proto__", value: "{{ inputs.value }}" }),
  ];
  const spec = { inputs: [{ name: "value", type: "json", default: null }] };
  const [loop, other] = [await mind.shadowLoop(nodes, spec), await mind.shadowLoop(nodes, spec)];
  const swap = async (which, value) => (await mind.run(which, { value })).steps[0].output.value;
  expect([await swap(loop, { n: 1 }), await swap(loop, "2"), await swap(other, 3)]).toEqual([null, { n: 1 }, null]);
  await mind.owner.act("loop_activate", loop.loop_id);
  expect([await swap(loop, 4), await swap(loop, undefined), await swap(loop, 5)]).toEqual([null, 4, null]);
  expect((await mind.run(loop, { value: "x".repeat(300_000) })).steps[1].error.code).toBe("too_large");

  const full = { where: { lineage_id: loop.lineage_id }, data: { bytes: { increment: 64 * 2 ** 20 } } };
  await gateway.services().db.memoryStore.updateMany(full);
  expect((await mind.run(loop, { value: 6 })).steps[1].error.code).toBe("memory_full");
});

test("a model step falls back to the next route, and pays for that one alone", async () => {
  const mind = await gateway.newMind();
  const down = await connectService(mind, () => [401, {}], { name: "down", kind: "anthropic" });
  await connectModel(mind, () => [200, chatCompletion('{"label":"bug"}')]);
  const route = (connection) => ({ connection, model: "small", input_usd_per_mtok: 10, output_usd_per_mtok: 20 });
  await mind.owner.call("put_model_role", { role: "deep", routes: [route("down"), route("llm")] });
  const node = { node: "model", role: "deep", prompt: "Label it.", output_schema: { type: "object" } };
  const done = await mind.run(await mind.shadowLoop([node], { budget: { max_spend_usd: 1 } }));
  expect([done.steps[0].output, done.spend_usd, down.seen.length]).toEqual([{ label: "bug" }, 0.0002, 1]);
});
