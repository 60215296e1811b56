import http from "node:http";
import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";

const gateway = useGateway({ LOOPGATE_ALLOWED_HOSTS: "Gate.example.com:8443" });
const post = (body, headers) => gateway.admin.http("POST", "/v1/keys", body, headers);
const nested = (depth) => `{"deep":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;

/** `fetch` does not let the Host header be set. */
const statusAs = (url, path, headers) =>
  new Promise((resolve, reject) => {
    http.get(url + path, { headers }, (reply) => resolve(reply.resume().statusCode)).on("error", reject);
  });

test.each([
  ["a NUL", '{"name":"a\\u0000b","kind":"agent"}', "name", /NUL/],
  ["half a surrogate", '{"name":"a","kind":"agent","grants":["read","\\ud83d"]}', "grants[1]", /surrogate/],
  ["a NUL in a key", '{"a":{"b\\u0000":1}}', "a.b\uFFFD", /name holds a NUL/],
  ["a number that overflows", '{"a":[1e999]}', "a[0]", /too large/],
  ["JSON 65 deep", nested(65), `deep${"[0]".repeat(63)}`, /64 deep/],
  ["JSON 200,000 deep", nested(200_000), `deep${"[0]".repeat(63)}`, /64 deep/],
  ["a wrong choice", '{"name":"a","kind":"robot"}', "kind", /^It must be "agent" or "personal", not "robot"\.$/],
  ["a misspelt field", '{"name":"a","kind":"agent","grant":[]}', "grant", /Did you mean "grants"/],
  ["an unknown field", '{"name":"a","kind":"agent","constructor":1}', "constructor", /use one of: name, kind/],
  ["a missing field", '{"kind":"agent"}', "name", /required/],
  ["a missing choice", '{"name":"a"}', "kind", /required.*agent, personal/],
])("%s is refused with its path", async (_what, body, path, message) => {
  const { errors } = expectRefusal(await post(body), 422, "invalid");
  expect(errors).toEqual([{ path, message: expect.stringMatching(message) }]);
});

test("JSON 64 deep and a whole emoji pass the guard", async () => {
  expect((await post(nested(64))).body.detail).toMatch(/required/);
  expect((await post({ name: "🔁", kind: "agent" })).body.name).toBe("🔁");
});

test("the guard covers the path and the query", async () => {
  expectRefusal(await gateway.admin.http("GET", "/v1/events?type=%00"), 422, "invalid");
  expectRefusal(await gateway.admin.http("DELETE", "/v1/keys/%00"), 422, "invalid");
  for (const query of ["limit=0", "limit=201", "limit=many", "limit=1&limit=2", "cursor=nonsense", "limt=1"]) {
    expectRefusal(await gateway.admin.http("GET", `/v1/events?${query}`), 422, "invalid");
  }
});

test.each([
  ["broken JSON", "{not json", {}, /not valid JSON/],
  ["a list", "[]", {}, /JSON object/],
  ["null", "null", {}, /JSON object/],
  ["invalid UTF-8", Buffer.from('{"name":"\xff"}', "latin1"), {}, /UTF-8/],
  ["curl's default type", "{}", { "content-type": "application/x-www-form-urlencoded" }, /Content-Type/],
  ["plain text", "{}", { "content-type": "text/plain" }, /Content-Type/],
])("%s is malformed", async (_what, body, headers, detail) => {
  const reply = await post(body, headers);
  expect(expectRefusal(reply, 400, "malformed").detail).toMatch(detail);
  expect(reply.headers.get("content-type")).toMatch(/^application\/problem\+json/);
});

test("an empty body is no body, and a charset is accepted", async () => {
  const { body } = await post({ name: "a", kind: "agent" }, { "content-type": "application/json; charset=utf-8" });
  expect((await gateway.admin.http("DELETE", `/v1/keys/${body.key_id}`, "")).status).toBe(200);
});

test("a body over the limit is answered, however large", async () => {
  for (const size of [2 ** 20, 2 ** 24]) expectRefusal(await post({ name: "a".repeat(size) }), 413, "too_large");
});

test("a stranger is asked for a key before their body is judged", async () => {
  const reply = await client(gateway.url).http("POST", "/v1/keys", "{not json");
  expectRefusal(reply, 401, "unauthenticated");
  expect(reply.headers.get("www-authenticate")).toBe("Bearer");
});

test("bad addresses get problems too", async () => {
  expectRefusal(await gateway.admin.http("GET", "/v1/nothing"), 404, "not_found");
  expectRefusal(await gateway.admin.http("DELETE", "/v1/keys/%E0%A4%A"), 400, "malformed");
  for (const length of [5, 500, 9000]) {
    expectRefusal(await gateway.admin.http("DELETE", `/v1/keys/${"a".repeat(length)}`), 404, "not_found");
  }
});

test("only known host names are served, but for the health checks", async () => {
  for (const host of ["localhost:1", "[::1]:7420", "192.0.2.7", "gate.example.com"]) {
    expect([host, await statusAs(gateway.url, "/auth/methods", { host })]).toEqual([host, 200]);
  }
  for (const host of ["other.example.com", "localhost.example.com", "127.0.0.1.example.com"]) {
    const headers = { host, "x-forwarded-host": "localhost" };
    for (const path of ["/auth/methods", "/v1/orient", "/"])
      expect(await statusAs(gateway.url, path, headers)).toBe(403);
    expect(await statusAs(gateway.url, "/healthz", headers)).toBe(200);
  }
});

test("the content security policy allows no inline script, eval or other origin", async () => {
  const { headers } = await client(gateway.url).http("GET", "/");
  const policy = headers.get("content-security-policy").split(";");
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'none'"]));
  expect(headers.get("x-content-type-options")).toBe("nosniff");
});

test("each key has its own rate limit, which says when to come back", async () => {
  const [mind, peer] = [await gateway.newMind(), await gateway.addPeer({ LOOPGATE_RATE_LIMIT: "5" })];
  const agent = client(peer.url, mind.agent.key);
  const replies = await Promise.all(Array.from({ length: 8 }, () => agent.attempt("orient")));
  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused).toHaveLength(3);
  expectRefusal(refused[0], 429, "rate_limited");
  await client(peer.url, mind.owner.key).call("orient");
  await gateway.travel(`${refused[0].headers.get("retry-after")}s`);
  await agent.call("orient");
  await peer.stop();
});

test("an address that tries many wrong keys is held up, but not its working keys or other addresses", async () => {
  const [mind, peer] = [await gateway.newMind(), await gateway.addPeer({ LOOPGATE_TRUST_PROXY: "127.0.0.1" })];
  const orient = (key, address = "192.0.2.1") =>
    client(peer.url, key, { "x-forwarded-for": address }).attempt("orient");
  await orient(mind.owner.key);
  await Promise.all(Array.from({ length: 100 }, (_, index) => orient(`wrong-${index}`)));
  expectRefusal(await orient("one more"), 429, "rate_limited");
  expectRefusal(await orient(mind.agent.key), 429, "rate_limited");
  expect((await orient(mind.owner.key)).status).toBe(200);
  expectRefusal(await orient("one more", "192.0.2.2"), 401, "unauthenticated");
  await gateway.travel("1m");
  expect((await orient(mind.agent.key)).status).toBe(200);
  await peer.stop();
});
