import { createHmac, randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import { Webhook } from "standardwebhooks";
import { beforeAll, describe, expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { approvedRevision, firingLog, outputsAtRest, tokenSender } from "../support/revisions";
import { complete, equals } from "../support/specs";

const gateway = useGateway();
beforeAll(() => gateway.clock.freeze());

const hmac = (secret, text) => createHmac("sha256", secret).update(text).digest("hex");
const post = ({ lineage_id }, body, headers) => client(gateway.url).http("POST", `/hooks/${lineage_id}`, body, headers);
const outcomeOf = ({ status, body }) => (status === 202 ? (body.reason ?? body.result) : status);

const signatures = { hmac: { header: "X-Sig", prefix: "v=" }, header: { header: "X-Proof" } };

async function hooked(webhook = {}, nodes = [complete("{{ trigger.body }}")]) {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop(nodes, { trigger: { webhook } });
  const sender = await tokenSender(mind, loop);
  const send = async (...args) => outcomeOf(await sender(...args));
  return { mind, loop, sender, send, ...(await mind.owner.call("get_webhook", { loop_id: loop.loop_id })) };
}

/** The headers with which each kind of sender delivers a body under an id, at a time in seconds. */
const signers = {
  token: (secret, _body, id) => ({ authorization: `bearer ${secret}`, "idempotency-key": id }),
  github: (secret, body, id) => ({ "x-hub-signature-256": `sha256=${hmac(secret, body)}`, "x-github-delivery": id }),
  stripe: (secret, body, _id, at) => ({
    "stripe-signature": `t=${at},v1=${hmac("rolled", body)},v1=${hmac(secret, `${at}.${body}`)},v0=00`,
  }),
  standard: (secret, body, id, at) => ({
    "webhook-id": id,
    "webhook-timestamp": String(at),
    "webhook-signature": `v1,b2xk ${new Webhook(secret).sign(id, new Date(at * 1000), body)}`,
  }),
  hmac: (secret, body, id) => ({ "x-sig": `v=${hmac(secret, body).toUpperCase()}`, "x-gitea-delivery": id }),
  header: (secret, _body, id) => ({ "x-proof": secret, "idempotency-key": id }),
  slack: (secret, body, _id, at) => ({
    "x-slack-request-timestamp": String(at),
    "x-slack-signature": `v0=${hmac(secret, `v0:${at}:${body}`)}`,
  }),
};

describe.each(Object.keys(signers))("verify: %s", (verify) => {
  test("takes the gateway's own secret, over the raw bytes, once for each id", async () => {
    const { mind, loop, secret } = await hooked({ verify, signature: signatures[verify] });
    const now = Math.floor(gateway.clock.now() / 1000);
    const send = async (id, { key = secret, at = now, tail = "" } = {}) => {
      const body = `{ "id":  "${id}", "event_id": "${id}", "note": "é" }`;
      return outcomeOf(await post(loop, body + tail, signers[verify](key, body, id, at)));
    };
    expect(await send("a", { key: "whsec_b3RoZXI=" })).toBe(401);
    expect(outcomeOf(await post(loop, "{ not even JSON"))).toBe(401);
    expect([await send("a"), await send("a", { at: now + 1 }), await send("b")]).toEqual([
      "started",
      "repeat",
      "started",
    ]);
    expect(await send("c", { tail: " " })).toBe(["token", "header"].includes(verify) ? "started" : 401);
    const late = ["stripe", "standard", "slack"].includes(verify) ? 401 : "started";
    const timed = [
      await send("d", { at: now - 300 }),
      await send("e", { at: now - 301 }),
      await send("f", { at: now + 301 }),
    ];
    expect(timed).toEqual(["started", late, late]);
    const { trigger } = await mind.case((await mind.cases(loop))[0]);
    expect(Object.keys(trigger.headers).filter((name) => /authorization|sig|proof/.test(name))).toEqual([]);
  });
});

test("Svix's header names verify, and Slack's address check is answered before approval", async () => {
  const at = Math.floor(gateway.clock.now() / 1000);
  const { mind, loop, secret } = await hooked({ verify: "standard" });
  const signed = Object.entries(signers.standard(secret, "{}", "a", at));
  const headers = Object.fromEntries(signed.map(([name, value]) => [name.replace("webhook", "svix"), value]));
  expect([outcomeOf(await post(loop, "{}", headers)), outcomeOf(await post(loop, "{}", headers))]).toEqual([
    "started",
    "repeat",
  ]);

  const proposed = await mind.propose([complete()], { trigger: { webhook: { verify: "slack" } } });
  await mind.owner.call("put_webhook", { loop_id: proposed.loop_id, secret });
  const check = '{"type": "url_verification", "challenge": "abc"}';
  expect(await post(proposed, check, signers.slack(secret, check, "", at))).toMatchObject({
    status: 200,
    body: { challenge: "abc" },
  });
  expect((await post(proposed, check)).status).toBe(401);
});

test("a case sees the address's query, less credentials", async () => {
  const { mind, loop, secret } = await hooked({}, [complete("{{ trigger.query }}")]);
  const query = `shop=a+b%26c&tag=1&tag=2&access_token=t&apiKey=k&other=${encodeURIComponent(secret)}`;
  await client(gateway.url, secret).http("POST", `/hooks/${loop.lineage_id}?${query}`, {});
  expect(await outputsAtRest(mind, loop)).toEqual([{ shop: "a b&c", tag: ["1", "2"] }]);
});

test("the examples that GitHub and Standard Webhooks publish verify", async () => {
  const withSecret = async (verify, secret) => {
    const { mind, loop } = await hooked({ verify });
    await mind.owner.call("put_webhook", { loop_id: loop.loop_id, secret });
    return loop;
  };
  const github = await post(await withSecret("github", "It's a Secret to Everybody"), "Hello, World!", {
    "content-type": "text/plain",
    "x-hub-signature-256": "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
  });
  const loop = await withSecret("standard", "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw");
  const today = gateway.clock.now();
  gateway.clock.set(1_614_265_330_000);
  const standard = await post(loop, '{"test": 2432232314}', {
    "webhook-id": "msg_p5jXN8AQM9LWM0D4loKWxJek",
    "webhook-timestamp": "1614265330",
    "webhook-signature": "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=",
  });
  gateway.clock.set(today);
  expect([github, standard].map(outcomeOf)).toEqual(["started", "started"]);
});

test("the secret is the lineage's, for its owner alone, and is stored sealed", async () => {
  const { mind, loop, send, url, secret } = await hooked();
  const { loop_id } = await approvedRevision(mind, loop);
  expect(await mind.owner.call("get_webhook", { loop_id })).toEqual({ url, secret, refused: [] });
  expect(url).toBe(`${gateway.url}/hooks/${loop.lineage_id}`);
  const member = await mind.addPerson("member");
  for (const name of ["get_webhook", "put_webhook"]) {
    expectRefusal(await mind.agent.attempt(name, { loop_id }), 403, "missing_grant");
    expectRefusal(await member.attempt(name, { loop_id }), 403, "not_yours");
  }
  const rolled = await mind.owner.call("put_webhook", { loop_id });
  expect([await send({}), outcomeOf(await (await tokenSender(mind, loop))({}))]).toEqual([401, "started"]);
  const row = await gateway.services().db.lineage.findUnique({ where: { id: loop.lineage_id } });
  expect(row.webhook_secret + JSON.stringify(await mind.owner.list("list_events"))).not.toContain(rolled.secret);
});

test("every kind of body becomes a value that can be stored", async () => {
  const { mind, sender, secret } = await hooked();
  const triggerOf = async (...args) => (await mind.case((await sender(...args)).body)).trigger;
  const form = "application/x-www-form-urlencoded";
  const bodies = [
    ["application/vnd.api+json; charset=utf-8", '[1, "a\\u0000\\ud83d"]', [1, "a\uFFFD\uFFFD"]],
    ["application/json", '{"__proto__": 1}', { ["__proto__"]: 1 }],
    ["application/json", "", null],
    [form, "a=1+2&b=%C3%A9&a=3&__proto__=x", { a: ["1 2", "3"], b: "é", ["__proto__"]: "x" }],
    [form, `payload=${encodeURIComponent('{"zen": "a&b"}')}`, { zen: "a&b" }],
    [form, "payload=plain", { payload: "plain" }],
    [form, '{"sent": "by curl"}', { sent: "by curl" }],
    ["text/plain", new Uint8Array([104, 0]), "h\uFFFD"],
  ];
  for (const [type, raw, body] of bodies) {
    expect(JSON.stringify((await triggerOf(raw, { "content-type": type })).body)).toBe(JSON.stringify(body));
  }
  expect((await triggerOf()).body).toBeNull();
  expectRefusal(await sender("{ cut"), 400, "malformed");
  expectRefusal(await sender(new Uint8Array([104, 255]), { "content-type": "text/plain" }), 400, "malformed");
  const zipped = (text) => [new Uint8Array(gzipSync(text)), { "content-encoding": "gzip" }];
  expect((await triggerOf(...zipped("[1]"))).body).toEqual([1]);
  expectRefusal(await sender(...zipped(" ".repeat(2 ** 20 + 1))), 413, "too_large");
  expectRefusal(await sender(JSON.stringify("x".repeat(2 ** 20))), 413, "too_large");

  const sent = { "X-Author": "a", Cookie: "b=1", "X-Api-Key": "c", "X-Gitlab-Token": "d", "X-Echo": secret };
  const { headers } = await triggerOf({}, sent);
  expect(Object.keys(headers).filter((name) => /^x-|cookie|authorization/.test(name))).toEqual(["x-author"]);
});

test("a lineage that takes no deliveries says why", async () => {
  const mind = await gateway.newMind();
  for (const lineage of [{ lineage_id: "none" }, { lineage_id: randomUUID() }, await mind.shadowLoop([complete()])]) {
    expectRefusal(await post(lineage, {}), 404, "not_found");
  }
  const loop = await mind.propose([complete()], { trigger: { webhook: {} } });
  expectRefusal(await post(loop, {}, { authorization: "Bearer null" }), 401, "unauthenticated");
  const sender = await tokenSender(mind, loop);
  const send = () => sender({}, { "idempotency-key": "one" });
  expectRefusal(await send(), 409, "not_approved");
  await mind.owner.act("loop_approve", loop.loop_id);
  expect(outcomeOf(await send())).toBe("started");
  await mind.owner.act("loop_retire", loop.loop_id);
  expectRefusal(await send(), 409, "not_approved");
});

test("what a filter drops or cannot judge is listed, and uses up no id", async () => {
  const { mind, loop, send } = await hooked({ filter: "{{ trigger.body.ok }}", id: "{{ trigger.body.id }}" });
  const outcomes = [];
  for (const ok of [false, false, undefined, "yes", true, true]) outcomes.push(await send({ id: 1, ok }));
  expect(outcomes).toEqual(["filtered", "filtered", "filter_failed", "filter_failed", "started", "repeat"]);
  expect(await firingLog(mind, loop)).toEqual(["filtered 2", "filter_failed 2", "started 1"]);
  const [event] = await mind.owner.list("list_events", { type: "loop.skipped" });
  expect(event.data.detail).toContain('no field "ok"');
});

describe("repeats", () => {
  const withId = (id) => ({ trigger: { webhook: { id } } });
  const key = (id) => ({ "idempotency-key": id });

  test("go by the id template, and by the sender's id where that gives none", async () => {
    const { mind, send } = await hooked({ id: "{{ trigger.body.id }}" });
    const long = "x".repeat(20_000);
    const sent = [
      [{ id: 1 }, "a"],
      [{ id: 2 }, "a"],
      [{ id: 1, more: 1 }, "b"],
      [{ id: long }, "c"],
      [{}, "d"],
      [{}, "d"],
    ];
    const outcomes = [];
    for (const [body, id] of sent) outcomes.push(await send(body, key(id)));
    expect(outcomes).toEqual(["started", "started", "repeat", "started", "started", "repeat"]);
    expect(await mind.owner.list("list_events", { type: "loop.delivery_id_failed" })).toHaveLength(1);
  });

  test("are not told by an equal body alone", async () => {
    const [plain, byHeader] = [await hooked(), await hooked({ id: '{{ trigger.headers["x-id"] }}' })];
    for (const id of ["1", "2"]) {
      expect([await plain.send({}), await byHeader.send({}, { "x-id": id })]).toEqual(["started", "started"]);
    }
  });

  test("that race over two processes start one case", async () => {
    const { mind, loop, secret } = await hooked();
    const peer = await gateway.addPeer();
    const send = (url) => client(url, secret).http("POST", `/hooks/${loop.lineage_id}`, {}, key("one"));
    const replies = await Promise.all(Array.from({ length: 12 }, (_, n) => send(n % 2 ? peer.url : gateway.url)));
    await peer.stop();
    expect([replies.every(({ status }) => status === 202), (await mind.cases(loop)).length]).toEqual([true, 1]);
  });

  test("are known to a revision that names deliveries in another way", async () => {
    const { mind, loop: v1, send } = await hooked();
    let loop = v1;
    const delivered = [];
    for (const id of ["{{ trigger.body.a }}", "{{ trigger.body.b }}", undefined]) {
      const n = delivered.push({ a: delivered.length, b: delivered.length + 1 });
      expect(await send(delivered[n - 1], key(`d${n}`))).toBe("started");
      loop = await approvedRevision(mind, loop, withId(id));
      await mind.owner.act("loop_activate", loop.loop_id);
      for (const [index, body] of delivered.entries()) expect(await send(body, key(`d${index + 1}`))).toBe("repeat");
    }
  });

  test("in a shadow revision cost the active one nothing", async () => {
    const id = "{{ trigger.body.issue }}";
    const { mind, loop: v1, send } = await hooked({ id, filter: "{{ trigger.body.closed }}" });
    const v2 = await approvedRevision(mind, v1, withId(id));
    const outcomes = [await send({ issue: 7, closed: false }), await send({ issue: 7, closed: true })];
    expect([outcomes, await firingLog(mind, v2)]).toEqual([["filtered", "started"], ["started 1"]]);
  });
});

test("each revision verifies in its own way, and lists what only the other could verify", async () => {
  const { mind, loop: v1, send, secret } = await hooked();
  const v2 = await approvedRevision(mind, v1, { trigger: { webhook: { verify: "github" } } });
  expect(await send({})).toBe("started");
  expect(outcomeOf(await post(v1, "{}", signers.github(secret, "{}", "d1")))).toBe("unverified");
  expect(await firingLog(mind, v2)).toEqual(["unverified 1", "started 1"]);
});

describe("the queue", () => {
  test("keeps deliveries through backoff and a restart, and starts them in order", async () => {
    const { mind, loop, send } = await hooked({}, [
      equals("{{ trigger.body > 0 }}", true),
      complete("{{ trigger.body }}"),
    ]);
    const numbers = Array.from({ length: 40 }, (_, n) => n + 1);
    expect(await send(0)).toBe("started");
    for (const n of numbers) expect(await send(n)).toBe("queued");
    await gateway.restart();
    await gateway.travel("29s");
    expect((await mind.loop(loop)).queued_deliveries).toBe(40);
    await gateway.travel("1s");
    expect(await outputsAtRest(mind, loop)).toEqual([null, ...numbers]);
  });

  /** Pauses a loop, and fills its queue until one more small delivery fits. */
  async function almostFill(mind, { loop_id }, count, bytes) {
    await mind.owner.act("loop_pause", loop_id);
    await gateway.services().pool.query(
      `WITH counted AS (UPDATE loops SET queued = $2::int, queued_bytes = $2::int * $3::int WHERE id = $1)
       INSERT INTO firings (loop_id, seq, source, due_at, last_due_at, result, count, bytes)
       SELECT $1, -n, 'webhook', now(), now(), 'queued', 1, $3 FROM generate_series(1, $2) n`,
      [loop_id, count, bytes],
    );
  }

  test.each([
    ["count", 9_999, 0],
    ["size", 1, 256 * 2 ** 20 - 1500],
  ])("refuses a delivery past its %s, and takes it when it comes again", async (_limit, count, bytes) => {
    const { mind, loop, sender } = await hooked();
    await almostFill(mind, loop, count, bytes);
    const send = (id) => sender({ text: "x".repeat(600) }, { "idempotency-key": id });
    expect([outcomeOf(await send("a")), outcomeOf(await send("a"))]).toEqual(["queued", "repeat"]);
    const refused = await send("b");
    expectRefusal(refused, 429, "rate_limited");
    expect(refused.headers.get("retry-after")).toBe("60");
    await gateway.services().db.firing.deleteMany({ where: { loop_id: loop.loop_id, seq: { lt: 0 } } });
    await gateway.services().db.loop.update({ where: { id: loop.loop_id }, data: { queued: 1, queued_bytes: 1000 } });
    expect(outcomeOf(await send("b"))).toBe("queued");
  });

  test("of a shadow revision never refuses a delivery for the active one", async () => {
    const { mind, loop: v1, send } = await hooked();
    const v2 = await approvedRevision(mind, v1);
    await almostFill(mind, v2, 9_999, 0);
    expect([await send(1), await send(2)]).toEqual(["started", "started"]);
    expect((await firingLog(mind, v2)).slice(-2)).toEqual(["queued 1", "queue_full 1"]);
  });
});
