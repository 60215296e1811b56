import { describe, expect, test } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectModel, connectService, startService } from "../support/service";
import { startMailServer } from "../support/smtp";

const gateway = useGateway();
const problemPaths = (reply) => expectRefusal(reply, 422, "invalid").errors.map(({ path }) => path);

test("no secret is shown, stored in the clear or logged as an event", async () => {
  const { owner, agent } = await gateway.newMind();
  const shown = await owner.call("put_connection", {
    name: "shop",
    kind: "http",
    base_url: "https://user:hush-1@example.com/api?key=hush-2",
    headers: { "X-Token": "hush-3" },
    api_key: "hush-4",
    signing_secret: "hush-5",
  });
  await owner.call("put_connection", { name: "chat", kind: "slack", base_url: "https://example.com/services/hush-6" });
  expect(shown).toMatchObject({
    base_url: "https://example.com/api?key=***",
    header_names: ["x-token"],
    secrets_set: ["api_key", "signing_secret", "username", "password"],
  });
  expectRefusal(await agent.attempt("list_connections"), 403, "missing_grant");
  expect((await agent.call("get_action", { action_id: "notify.send" })).connections).toEqual(["chat"]);
  const listed = await owner.list("list_connections");
  expect(listed.map(({ base_url }) => base_url)).toEqual(["https://example.com/***", shown.base_url]);
  const { rows } = await gateway
    .services()
    .pool.query("SELECT c::text FROM connections c UNION SELECT e::text FROM events e");
  expect(JSON.stringify([listed, rows])).not.toContain("hush");
});

test("an edit keeps the secrets, but never for another address", async () => {
  const mind = await gateway.newMind();
  const secrets = { api_key: "first-key", headers: { "x-a": "value-a", "x-b": "value-b" } };
  const shop = await connectService(mind, undefined, secrets);
  const edit = { name: "shop", kind: "http", base_url: `${shop.url}/api`, keep_secrets: true };
  await mind.owner.call("put_connection", { ...edit, direct_reads: true, headers: { "X-B": null, "x-c": "value-c" } });
  await mind.agent.call("invoke_action", { action_id: "http.get", args: { connection: "shop" } });
  const { authorization, "x-a": a, "x-b": b, "x-c": c } = shop.seen[0].headers;
  expect([authorization, a, b, c]).toEqual(["Bearer first-key", "value-a", undefined, "value-c"]);

  for (const change of [{ base_url: `${shop.url}/other` }, { base_url: "https://example.com/api" }, { kind: "mcp" }]) {
    expect(problemPaths(await mind.owner.attempt("put_connection", { ...edit, ...change }))).toEqual(["keep_secrets"]);
  }
  const replaced = await mind.owner.call("put_connection", { ...edit, keep_secrets: false });
  expect([replaced.secrets_set, replaced.header_names]).toEqual([[], []]);
});

test("bad settings are refused by name, and nothing is stored", async () => {
  const { owner, agent } = await gateway.newMind();
  const good = { name: "shop", kind: "http", base_url: "https://example.com" };
  for (const [change, path] of [
    [{ base_url: "example.com" }, "base_url"],
    [{ base_url: "ftp://example.com" }, "base_url"],
    [{ kind: "smtp" }, "base_url"],
    [{ kind: "slack", base_url: "https://example.com/***" }, "base_url"],
    [{ headers: { Host: "example.org" } }, "headers.host"],
    [{ headers: { "x-a": "a\r\nb" } }, "headers.x-a"],
    [{ api_key: "a\nb" }, "api_key"],
    [{ from: "nobody" }, "from"],
    [{ name: "queue" }, "name"],
  ]) {
    expect(problemPaths(await owner.attempt("put_connection", { ...good, ...change }))).toEqual([path]);
  }
  expectRefusal(await agent.attempt("put_connection", good), 403, "missing_grant");
  expect(await owner.list("list_connections")).toEqual([]);
});

test("a connection is removed only once nothing uses it, and only in its own Mind", async () => {
  const [mind, other] = [await gateway.newMind(), await gateway.newMind()];
  await (await connectService(mind)).donate("refund", "irreversible");
  await connectModel(mind);
  const remove = (name, { owner } = mind) => owner.attempt("delete_connection", { name });
  expect(expectRefusal(await remove("shop"), 409, "in_use").detail).toContain("the action refund");
  expect(expectRefusal(await remove("llm"), 409, "in_use").detail).toContain("the model role fast");
  await mind.owner.call("delete_action", { action_id: "refund" });
  expectRefusal(await remove("shop", other), 404, "not_found");
  expect((await remove("shop")).status).toBe(200);
  expectRefusal(await mind.owner.attempt("get_connection", { name: "shop" }), 404, "not_found");
});

test("a test tells a working connection from a wrong key and a dead service", async () => {
  const mind = await gateway.newMind();
  const respond = ({ headers }) =>
    headers.authorization === "Bearer right" ? [200, {}] : [401, headers.authorization];
  const llm = await connectService(mind, respond, { kind: "openai", api_key: "right" });
  const check = () => mind.owner.call("test_connection", { name: "shop" });
  expect([(await check()).ok, llm.seen[0].url]).toEqual([true, "/api/models"]);
  const wrong = await connectService(mind, respond, { api_key: "wrong-key" });
  expect(await check()).toMatchObject({ ok: false, detail: '"shop" answered 401: "Bearer [masked]"' });
  const dead = await connectService(mind);
  dead.stop();
  expect(await check()).toMatchObject({ ok: false, detail: expect.stringContaining("ECONNREFUSED") });
  expect([...llm.writes(), ...wrong.writes()]).toEqual([]);
});

test("a new secret changes no fingerprint, and a new address does", async () => {
  const { owner, mind_id } = await gateway.newMind();
  const { catalogs } = gateway.services();
  const after = async (change) => {
    await owner.call("put_connection", { name: "shop", kind: "http", base_url: "https://example.com/a", ...change });
    const catalog = await catalogs.current(mind_id);
    expect(catalogs.cached(mind_id, catalog.version)).toBe(catalog);
    return catalog.target("http.get", { connection: "shop" }).fingerprint;
  };
  const first = await after({ api_key: "one" });
  expect(await after({ api_key: "two", base_url: "https://user:word@example.com/a/", direct_reads: true })).toBe(first);
  expect(await after({ base_url: "https://example.com/b" })).not.toBe(first);
});

describe("with private networks denied", () => {
  const guarded = useGateway({ LOOPGATE_PRIVATE_NETWORKS: "deny" });

  test("no kind of connection reaches a loopback server, however it is named", async () => {
    const mind = await guarded.newMind();
    const [web, mail] = [await startService(), await startMailServer({ onConnect: () => web.seen.push("smtp") })];
    for (const host of ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"]) {
      for (const kind of ["smtp", "mcp", "openai", "anthropic", "slack", "http"]) {
        const base_url = kind === "smtp" ? `smtp://${host}:${mail.port}` : `http://${host}:${web.port}/a`;
        await mind.owner.call("put_connection", { name: "inner", kind, base_url });
        const { detail } = await mind.owner.call("test_connection", { name: "inner" });
        expect(detail, `${kind} at ${host}`).toContain("LOOPGATE_PRIVATE_NETWORKS is deny");
      }
    }
    const read = { kind: "action", action: "http.get", args: { connection: "inner" } };
    expect(verdict(await attemptCall(guarded, mind, read))).toBe("failed address_refused");
    const fetched = await mind.owner.attempt("preview_import", {
      name: "inner",
      document_url: `${web.url}/openapi.json`,
    });
    expect(fetched.body.detail).toContain("LOOPGATE_PRIVATE_NETWORKS is deny");
    expect(web.seen).toEqual([]);
  });
});
