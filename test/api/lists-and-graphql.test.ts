import { expect, test } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { allow, draft, invoke } from "../support/specs";

const gateway = useGateway();

async function shopThat(respond, connection = {}) {
  const mind = await gateway.newMind();
  const shop = await connectService(
    mind,
    (request) => respond(new URL(request.url, shop.url).searchParams, request),
    connection,
  );
  const call = (action, args) =>
    attemptCall(gateway, mind, { kind: "action", action, args: { connection: "shop", ...args } });
  return { mind, shop, call, list: (pages, query = {}) => call("http.get", { path: "/list", query, pages }) };
}

test("pages are followed by their links, and never past max or out of the connection", async () => {
  const { shop, list } = await shopThat((query) => {
    const page = Number(query.get("page") ?? 1);
    const link = `<${query.get("to") ?? "/api/list"}?page=${page + 1}>; rel="next", </api/list?page=3>; rel="last"`;
    return [200, [{ n: page, text: "long", tags: [{ id: 1, name: "a" }] }], page < 3 ? { link } : {}];
  });
  const { output } = await list({ max: 3, fields: ["n", "tags.name", "gone"] });
  expect(output.items).toEqual([1, 2, 3].map((n) => ({ n, tags: [{ name: "a" }], gone: null })));
  expect(await list({ max: 2 })).toEqual({
    kind: "failed",
    error: expect.objectContaining({ code: "too_many_pages" }),
  });
  expect(verdict(await list({}, { to: "/admin" }))).toBe("failed outside_connection");
  expect(shop.seen.every(({ url }) => url.startsWith("/api/list"))).toBe(true);
});

test("pages are counted, or led by a cursor or an address in the body", async () => {
  const { list } = await shopThat((query) => {
    const at = Number(query.get("page") ?? Number(query.get("after")) + 1);
    const data = at <= 3 && query.get("state") === "open" ? [{ id: at }] : [];
    const more = at < 3 || null;
    return [200, { data, meta: { next: more && `${at}` }, "@odata.nextLink": more && `list?state=open&after=${at}` }];
  });
  const read = (pages) => list({ items: "data", ...pages }, { state: "open" });
  for (const pages of [
    { number: "page", max: 3 },
    { cursor: { from: "meta.next", param: "after" } },
    { cursor: { from: "data.-1.id", param: "after" } },
    { cursor: { from: "@odata.nextLink" } },
  ]) {
    expect((await read(pages)).output.items).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
  }
  expect(verdict(await read({ number: "page", max: 2 }))).toBe("failed too_many_pages");
  expect(verdict(await read({ number: "page", cursor: { from: "meta.next" } }))).toBe("failed invalid_args");
  expect((await read({ items: "rows" })).error.message).toMatch(/"rows" is missing.*such as "data"/);
});

test("a page that fails, or items past the limit, fail the whole list", async () => {
  const { list } = await shopThat((query) =>
    query.get("page") === query.get("fails") ? [404, {}] : [200, [{ id: 1, text: "x".repeat(900_000) }]],
  );
  expect(verdict(await list({ number: "page", fields: ["id"] }, { fails: 2 }))).toBe("failed http_error");
  expect((await list({ number: "page" })).error).toMatchObject({ code: "too_large", message: /pages.fields/ });
});

test("GraphQL goes to the admin's path alone, and a query cannot carry a mutation", async () => {
  const replies = {
    fine: [200, { data: { open: 4 }, errors: [] }],
    partly: [200, { data: { open: null }, errors: [{ message: "No stock" }] }],
    invalid: [400, { errors: [{ message: "No such field" }] }],
    moved: [307, {}, { location: "/api/orders" }],
    other: [200, { ok: true }],
  };
  const { shop, call } = await shopThat((_query, { body }) => replies[body.variables.as], { graphql_path: "graphql" });
  const ask = (as, query = "{ open }") => call("graphql.query", { query, variables: { as } });
  expect((await ask("fine")).output).toEqual({ data: { open: 4 } });
  expect(await ask("partly")).toMatchObject({ accepted: true, error: { code: "graphql_error" } });
  expect((await ask("invalid")).error).toEqual({ code: "graphql_error", message: expect.stringMatching(/No such/) });
  expect([verdict(await ask("moved")), verdict(await ask("other"))]).toEqual([
    "failed redirect_refused",
    "failed bad_reply",
  ]);
  for (const query of [
    "query A { open } mutation B { wipe }",
    "subscription { open }",
    "{ open",
    "{ a ".repeat(4900),
  ]) {
    expect(verdict(await ask("fine", query))).toBe("failed invalid_args");
  }
  expect(shop.seen.map(({ url }) => url)).toEqual(Array(5).fill("/api/graphql"));
});

test("a GraphQL mutation is held in shadow, and a new path pauses only the loops that use it", async () => {
  const { mind, shop } = await shopThat(() => [200, { data: {} }]);
  const nodes = [invoke("graphql.mutate", { connection: "shop", query: "mutation { close }" })];
  const refused = await mind.agent.attempt("loop_compose", draft(nodes, allow("irreversible")));
  expect(JSON.stringify(expectRefusal(refused, 422, "invalid"))).toContain("has no graphql_path");

  const put = (more) =>
    mind.owner.attempt("put_connection", { name: "shop", kind: "http", base_url: `${shop.url}/api`, ...more });
  expectRefusal(await put({ graphql_path: "../graphql" }), 422, "invalid");
  await put({ graphql_path: "/" });
  const loop = await mind.shadowLoop(nodes, allow("irreversible"));
  const other = await mind.shadowLoop([invoke("http.get", { connection: "shop" })]);
  expect([(await mind.run(loop)).steps[0].status, shop.seen]).toEqual(["held", []]);
  await put({ api_key: "another-key" });
  await mind.owner.act("loop_activate", loop.loop_id);
  expect([(await mind.run(loop)).status, shop.seen[0].url]).toEqual(["completed", "/api"]);
  await put({ graphql_path: "/v2" });
  await eventually("the pause", async () => (await mind.loop(loop)).status === "paused");
  expect((await mind.loop(other)).status).toBe("approved");
});
