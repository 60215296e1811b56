import { mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { attemptCall, verdict } from "../support/calls";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService, startService } from "../support/service";
import { bridgeStdioServer } from "../support/stdio-bridge";

const require = createRequire(import.meta.url);
const gateway = useGateway();

async function importedFrom(connection, names) {
  const mind = await gateway.newMind();
  await mind.owner.call("put_connection", { name: "tools", kind: "mcp", ...connection });
  const { items } = await mind.owner.call("import_actions", { name: "tools", names });
  const call = (tool, args, timeoutMs) =>
    attemptCall(gateway, mind, { kind: "action", action: `tools.${tool}`, args }, timeoutMs);
  return { ...mind, items, call };
}

test("tools of the reference server are offered, imported unconfirmed, and called", async () => {
  const { url } = await bridgeStdioServer(require.resolve("@modelcontextprotocol/server-everything/dist/index.js"));
  const { owner, agent, items, call } = await importedFrom({ base_url: url }, ["echo", "get-structured-content"]);
  expect(items[0]).toMatchObject({ action_id: "tools.echo", source: "mcp", effect: "irreversible", confirmed: false });
  const offers = await owner.list("preview_import", { name: "tools" });
  expect(offers.filter(({ imported }) => !imported).map(({ name }) => name)).toContain("get-sum");

  const echo = { action_id: "tools.echo", args: { message: "hi" } };
  expectRefusal(await agent.attempt("invoke_action", echo), 409, "needs_loop");
  await owner.call("confirm_action", { action_id: "tools.echo", effect: "read_only" });
  await owner.call("import_actions", { name: "tools", names: ["echo"] });
  expect(await agent.call("invoke_action", echo)).toEqual({ output: "Echo: hi" });
  expect((await call("get-structured-content", { location: "Chicago" })).output).toHaveProperty("temperature");
});

test("the filesystem server writes a file, and a tool's error fails the call", async () => {
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), "loopgate-files-")));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { url } = await bridgeStdioServer(require.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"), [
    folder,
  ]);
  const { items, call } = await importedFrom({ base_url: url }, ["read_text_file", "write_file"]);
  expect(items.map(({ claimed }) => claimed.effect)).toEqual(["read_only", "irreversible"]);
  const file = path.join(folder, "note.txt");
  expect(verdict(await call("read_text_file", { path: file }))).toBe("failed tool_error");
  expect(verdict(await call("write_file", { path: file, content: "kept" }))).toBe("succeeded");
  expect(await readFile(file, "utf8")).toBe("kept");
});

test("a server of the current protocol revision is reached with the connection's key", async () => {
  const { key } = (await gateway.newMind()).agent;
  const { call } = await importedFrom({ base_url: `${gateway.url}/mcp`, api_key: key }, ["get_action"]);
  expect((await call("get_action", { action_id: "http.get" })).output.effect).toBe("read_only");
});

test("a tool call is in doubt only if it was itself sent", async () => {
  let greets = true;
  const results = {
    initialize: {
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "odd", version: "1" },
    },
    "tools/list": { tools: [{ name: "act", inputSchema: { type: "object" } }] },
  };
  const server = await startService(({ body: { id, method, params } }, response) => {
    const how = params?.arguments?.how;
    if (!greets || how === "reset") return void response.destroy();
    if (how === "half")
      return void response
        .writeHead(200, { "content-type": "text/event-stream" })
        .write("data: {", () => response.destroy());
    if (how === "silent") return;
    if (how === "busy") return [503, {}];
    const answer = results[method]
      ? { result: results[method] }
      : { error: { code: -32601, message: "No such thing" } };
    return id === undefined ? [202] : [200, { jsonrpc: "2.0", id, ...answer }];
  });
  const { call } = await importedFrom({ base_url: server.url }, ["act"]);
  const found = [];
  for (const how of ["reset", "half", "busy", "refuse"]) found.push(verdict(await call("act", { how })));
  expect(found).toEqual([
    "unknown connection_broken",
    "unknown connection_broken",
    "busy http_error",
    "failed mcp_error",
  ]);
  expect(verdict(await call("act", { how: "silent" }, 1500))).toBe("unknown timeout");
  greets = false;
  expect((await call("act", {})).kind).toBe("not_sent");
  expect(server.seen.filter(({ body }) => body.method === "tools/call")).toHaveLength(5);
});

const document = {
  openapi: "3.1.0",
  info: { title: "Orders", version: "1" },
  servers: [{ url: "https://example.com/ignored" }],
  paths: {
    "/orders/{id}": {
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "string" } }],
      get: { operationId: "orders/get", summary: "Read an order" },
      patch: { requestBody: { content: { "application/json": { schema: { type: "object" } } } } },
      put: { operationId: "upload", requestBody: { content: { "multipart/form-data": {} } } },
    },
  },
};

test("the chosen operations of an OpenAPI document become actions on the connection", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  const source = { name: "shop", document: stringify(document) };
  const offers = await mind.owner.list("preview_import", source);
  expect(offers.map(({ action_id, claimed, problem }) => [action_id, claimed.effect, problem !== null])).toEqual([
    ["shop.orders_get", "read_only", false],
    ["shop.upload", "irreversible", true],
    ["shop.patch_orders_id", "irreversible", false],
  ]);
  const pick = (names) => mind.owner.attempt("import_actions", { ...source, document, names });
  expect(expectRefusal(await pick(["orders/get", "upload", "orders/gte"]), 422, "invalid").errors).toHaveLength(2);
  expect(await mind.owner.list("list_actions", { source: "openapi" })).toEqual([]);

  const { body } = await pick(["orders/get", "upload", "patch /orders/{id}"]);
  expect(body.skipped).toEqual([{ name: "upload", problem: expect.stringContaining("multipart") }]);
  for (const { action_id } of body.items) await mind.owner.call("confirm_action", { action_id });
  const invoke = (name, args, dry_run) =>
    mind.agent.attempt("invoke_action", { action_id: `shop.${name}`, args, dry_run });
  expect((await invoke("orders_get", { id: "a/b?c" })).body.output).toMatchObject({ status: 200, body: { ok: true } });
  expectRefusal(await invoke("orders_get", { id: "../admin" }), 422, "invalid");
  const dryRun = await invoke("patch_orders_id", { id: "7", body: { paid: true } }, true);
  expect(dryRun.body.output).toMatchObject({ method: "PATCH", url: `${shop.url}/api/orders/7`, body: { paid: true } });
  expect(shop.seen.map(({ method, url }) => `${method} ${url}`)).toEqual(["GET /api/orders/a%2Fb%3Fc"]);
});

test("a document is fetched with the connection's secrets only from its own address", async () => {
  const mind = await gateway.newMind();
  const large = { ...document, "x-padding": "x".repeat(2 ** 21) };
  const [shop, elsewhere] = [
    await connectService(mind, () => [200, large], { api_key: "the-key" }),
    await startService(() => [200, large]),
  ];
  for (const document_url of ["/openapi.json", `${elsewhere.url}/api/openapi.json`]) {
    expect(await mind.owner.list("preview_import", { name: "shop", document_url })).toHaveLength(3);
  }
  expect([shop, elsewhere].map(({ seen }) => seen[0].headers.authorization)).toEqual(["Bearer the-key", undefined]);
});

test("what is no OpenAPI document is refused with the reason", async () => {
  const mind = await gateway.newMind();
  await connectService(mind);
  for (const [source, reason] of [
    [{}, /document or document_url/],
    [{ document: { swagger: "1.2" } }, /no field "swagger" that says 2.0/],
    [{ document: "a: [" }, /JSON or YAML/],
    [{ document: "a: &a [*a]" }, /JSON or YAML/],
    [{ document_url: "/order" }, /no field "openapi"/],
  ]) {
    expect(
      expectRefusal(await mind.owner.attempt("preview_import", { name: "shop", ...source }), 422, "invalid").detail,
    ).toMatch(reason);
  }
});
