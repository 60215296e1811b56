import { gzipSync } from "node:zlib";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { useGateway } from "../support/gateway";
import { connectService, startService } from "../support/service";

const gateway = useGateway();

async function shopThat(respond, connection) {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, respond, connection);
  const call = (action, args, timeoutMs) => attemptCall(gateway, mind, { kind: "action", action, args }, timeoutMs);
  const http = (action) => (args, timeoutMs) => call(action, { connection: "shop", ...args }, timeoutMs);
  return { ...shop, call, get: http("http.get"), send: http("http.send") };
}

test("a request carries its query, headers, body and idempotency key", async () => {
  const shop = await shopThat(() => [201, { id: 7 }, { "x-id": "7", "set-cookie": "s=1" }], { api_key: "the-key" });
  const query = { tag: ["a&b", 2], none: null };
  const { output } = await shop.send({ method: "put", path: "/orders", query, headers: { "X-N": 1 }, body: { n: 1 } });
  expect(output).toMatchObject({ status: 201, headers: { "x-id": "7" }, body: { id: 7 } });
  expect(output.headers).not.toHaveProperty("set-cookie");
  expect(shop.seen[0]).toMatchObject({
    method: "PUT",
    url: "/api/orders?tag=a%26b&tag=2",
    headers: { "x-n": "1", authorization: "Bearer the-key", "idempotency-key": "key-1" },
    body: { n: 1 },
  });
  const form = { "content-type": "application/x-www-form-urlencoded" };
  await shop.send({ headers: form, body: { a: "b c", meta: { k: 1 } } });
  await shop.send({ body: "plain" });
  expect(shop.seen.slice(1).map(({ raw }) => raw)).toEqual(["a=b+c&meta%5Bk%5D=1", "plain"]);
});

test("each status says whether the request may have been carried out", async () => {
  const shop = await shopThat(({ url }) => [Number(url.slice(-3)), { why: "no" }, { "retry-after": "7" }]);
  const kinds = { failed: [400, 404, 409], busy: [408, 429, 500, 503], unknown: [502, 504] };
  for (const [kind, statuses] of Object.entries(kinds)) {
    for (const status of statuses) {
      const result = await shop.send({ path: `/${status}` });
      expect(result).toMatchObject({ kind, output: { status, body: { why: "no" } } });
      expect(result.retryAfterMs).toBe(kind === "failed" ? undefined : 7000);
    }
  }
});

test("only a request that never left is said to be unsent", async () => {
  const shop = await shopThat(({ url }, response) => {
    if (url.endsWith("reset")) response.destroy();
    if (url.endsWith("garbage")) response.socket.end("this is no HTTP\r\n\r\n");
    if (url.endsWith("half")) response.writeHead(200, { "content-length": 9 }).write("{", () => response.destroy());
    if (url.endsWith("trickle")) response.write("{");
  });
  for (const path of ["reset", "garbage", "half"])
    expect(verdict(await shop.send({ path }))).toBe("unknown connection_broken");
  for (const path of ["silent", "trickle"]) expect(verdict(await shop.send({ path }, 500))).toBe("unknown timeout");
  expect(shop.seen).toHaveLength(5);
  shop.stop();
  expect(verdict(await shop.send({}))).toBe("not_sent unreachable");
});

test("a failed TLS handshake has sent nothing", async () => {
  const plain = await startService();
  const shop = await shopThat(undefined, { base_url: `https://127.0.0.1:${plain.port}` });
  expect([verdict(await shop.send({})), plain.seen]).toEqual(["not_sent unreachable", []]);
});

test("a path, query or header that would leave the connection fails unsent", async () => {
  const shop = await shopThat(undefined, { api_key: "the-key" });
  for (const args of [
    { path: "/%2e%2e/admin" },
    { query: { _method: "DELETE" } },
    { headers: { "X-HTTP-Method-Override": "DELETE" } },
    { headers: { Authorization: "Bearer other" } },
  ]) {
    expect(verdict(await shop.get(args))).toBe("failed outside_connection");
  }
  expect(shop.seen).toEqual([]);
});

test("a redirect is followed only within base_url, and with the same method", async () => {
  const elsewhere = await startService();
  const shop = await shopThat(({ url }) => {
    const { status, to } = Object.fromEntries(new URL(url, elsewhere.url).searchParams);
    return status ? [Number(status), {}, { location: to ?? url }] : [200, "arrived"];
  });
  const redirected = (call, status, to) =>
    call({ query: { status, to }, ...(call === shop.send && { body: { n: 1 } }) });
  expect((await redirected(shop.get, 302, "/api/new")).output.body).toBe("arrived");
  expect((await redirected(shop.send, 307, "/api/new")).output.body).toBe("arrived");
  expect(shop.seen.at(-1)).toMatchObject({ method: "POST", body: { n: 1 } });
  shop.seen.length = 0;
  for (const refused of [
    [shop.get, 302, `${elsewhere.url}/api`],
    [shop.get, 302, "/api-admin"],
    [shop.send, 303, "/api/new"],
    [shop.get, 302, null],
  ]) {
    expect(verdict(await redirected(...refused))).toBe("failed redirect_refused");
  }
  expect([...elsewhere.seen, ...shop.seen.filter(({ url }) => !url.includes("status"))]).toEqual([]);
});

test("a body is decoded, bounded and made fit to store", async () => {
  const [json, gzip] = [{ "content-type": "application/json" }, { "content-encoding": "gzip" }];
  const replies = {
    zipped: [{ ...json, ...gzip }, gzipSync('{"a":1}')],
    latin: [{ "content-type": "text/plain; charset=iso-8859-1" }, Buffer.from([0x63, 0xe9])],
    odd: [json, Buffer.concat([Buffer.from('{"\\u0000":"\\ud83d\0'), Buffer.from([0xff]), Buffer.from('"}')])],
    garbled: [json, "{no"],
    corrupt: [gzip, "no gzip"],
    large: [{}, "x".repeat(2 ** 20 + 1)],
    expanding: [gzip, gzipSync(Buffer.alloc(2 ** 24))],
  };
  const shop = await shopThat(({ url }, response) => {
    const [headers, bytes] = replies[url.slice("/api/".length)];
    response.writeHead(200, headers).end(bytes);
  });
  const found = {};
  for (const path of Object.keys(replies)) {
    const result = await shop.get({ path });
    found[path] = result.error ? verdict(result) : result.output.body;
  }
  expect(found).toEqual({
    zipped: { a: 1 },
    latin: "cé",
    odd: { "\uFFFD": "\uFFFD\uFFFD\uFFFD" },
    garbled: "failed bad_reply",
    corrupt: "failed bad_reply",
    large: "failed too_large",
    expanding: "failed too_large",
  });
});

test("an echoed secret is masked in the output and in the error, even where that is cut", async () => {
  const echo = ({ headers }) => [
    400,
    `${"x".repeat(285)}${headers.authorization.slice(7)}`,
    { "x-echo": headers.authorization },
  ];
  const shop = await shopThat(echo, { headers: { authorization: "Bearer hush-hush-hush-hush-hush" } });
  const result = await shop.get({});
  expect(result.output.headers["x-echo"]).toBe("[masked]");
  expect(JSON.stringify(result)).not.toContain("hush");
});

test("a served action is signed as Standard Webhooks, and must answer with JSON", async () => {
  const signing_secret = `whsec_${Buffer.from("a key of twenty-four bytes").toString("base64")}`;
  const bodies = ['{"receipt":1}', "", "<html>"];
  const shop = await shopThat((_request, response, count) => void response.end(bodies[count - 1]), { signing_secret });
  await shop.donate("refund", "irreversible");
  expect(await shop.call("refund", { n: 1 })).toEqual({ kind: "succeeded", output: { receipt: 1 } });
  const [{ raw, headers }] = shop.seen;
  expect(new Webhook(signing_secret).verify(raw, headers)).toEqual({
    action_id: "refund",
    args: { n: 1 },
    dry_run: false,
  });
  expect(await shop.call("refund", {})).toEqual({ kind: "succeeded", output: null });
  expect(verdict(await shop.call("refund", {}))).toBe("failed bad_reply");
});
