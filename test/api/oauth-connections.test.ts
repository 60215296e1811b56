import { expect, onTestFinished, test } from "vitest";
import { client, eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { roomy } from "../support/notifications";
import { startOAuthProvider } from "../support/oauth-provider";
import { invoke } from "../support/specs";

const gateway = useGateway();
const read = { connection: "shop", path: "/me" };

async function shopOf(grant, options = {}) {
  const [mind, provider] = await Promise.all([gateway.newMind(), startOAuthProvider(options)]);
  onTestFinished(provider.stop);
  const shop = { name: "shop", kind: "http", base_url: `${provider.url}/api`, direct_reads: true };
  const oauth = provider.settings(grant);
  await mind.owner.call("put_connection", { ...shop, oauth });
  const loop = await mind.activeLoop([invoke("http.get", read)], roomy);
  const consent = async () => {
    const { consent_url } = await mind.owner.call("start_connecting", { name: "shop" });
    const reply = await fetch(consent_url, { redirect: "manual" });
    return { query: new URL(reply.headers.get("location")).search };
  };
  return {
    mind,
    provider,
    shop,
    oauth,
    loop,
    consent,
    connect: async () => mind.owner.call("finish_connecting", await consent()),
    check: () => mind.owner.call("test_connection", { name: "shop" }),
    cards: () => mind.owner.list("list_cards", { kind: "connection", status: "open" }),
    untilWaiting: (started) => eventually("a wait", async () => (await mind.case(started)).steps.at(-1)?.halted),
  };
}

test("two processes renew a rotating token once, when it is refused and when it lapses, and never show it", async () => {
  const { mind, provider, connect } = await shopOf("authorization_code");
  await connect();
  const peer = await gateway.addPeer();
  const callers = [mind.owner, client(peer.url, mind.owner.key)];
  const burst = () =>
    Promise.all(
      Array.from({ length: 10 }, (_, n) => callers[n % 2].call("invoke_action", { action_id: "http.get", args: read })),
    );
  const results = await burst();
  provider.state.access = "revoked";
  results.push(...(await burst()));
  expect(provider.state.issued).toBe(2);
  await gateway.travel("1h");
  results.push(...(await burst()));
  expect(provider.state.issued).toBe(3);
  expect(results.map(({ output }) => output.body.echo)).toEqual(Array(30).fill("Bearer [masked]"));

  const { rows } = await gateway.services().pool.query("SELECT * FROM oauth_grants, connections");
  const shown = [rows, await mind.owner.list("list_connections"), await mind.owner.list("list_events")];
  expect(JSON.stringify(shown)).not.toMatch(/(access|refresh)-token|client-secret/);
  await peer.stop();
});

test("when the grant is gone, the admins get one card, and calls wait until it is connected again", async () => {
  const { mind, provider, loop, connect, cards, untilWaiting } = await shopOf("authorization_code");
  await connect();
  provider.state.access = provider.state.refresh = "revoked";
  const started = await Promise.all([1, 2, 3].map(() => mind.start(loop)));
  await Promise.all(started.map(untilWaiting));
  const [card, ...others] = await cards();
  expect([card, others]).toMatchObject([
    { subject: "shop", details: { reason: expect.stringContaining("invalid_grant") } },
    [],
  ]);
  expect((await mind.owner.call("get_inbox")).cards).toEqual([card]);
  expectRefusal(await mind.owner.tryAnswer(card, "approve"), 409, "invalid_transition");
  const [{ halt_id }] = await mind.owner.list("list_halts");
  expectRefusal(await mind.owner.attempt("lift_halt", { halt_id }), 409, "invalid_transition");

  await connect();
  const ended = await Promise.all(started.map(mind.untilEnded));
  expect(ended.map(({ status }) => status)).toEqual(["completed", "completed", "completed"]);
  expect([await cards(), await mind.owner.list("list_halts")]).toEqual([[], []]);
});

test("a provider that is down costs no grant, and a service that refuses every token is asked twice", async () => {
  const { mind, provider, shop, oauth, check, cards } = await shopOf("client_credentials", { secretIn: "body" });
  provider.state.isDown = true;
  expect(await check()).toMatchObject({ ok: false, detail: expect.stringContaining("answered 503") });
  provider.state.isDown = false;
  expect([(await check()).ok, await cards()]).toEqual([true, []]);

  const other = await startOAuthProvider();
  onTestFinished(other.stop);
  await mind.owner.call("put_connection", { ...shop, base_url: `${other.url}/api`, oauth });
  expect((await check()).ok).toBe(false);
  expect(other.seen.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer access-token-2",
    "Bearer access-token-3",
  ]);
});

test("a wrong client secret is told to whoever tests it, and makes a case wait until it is mended", async () => {
  const { mind, shop, oauth, loop, check, cards, untilWaiting } = await shopOf("client_credentials");
  await mind.owner.call("put_connection", { ...shop, oauth: { ...oauth, client_secret: "mistyped" } });
  expect([(await check()).detail, await cards()]).toEqual([
    expect.stringContaining("invalid_client: Not [masked]"),
    [],
  ]);
  const started = await mind.start(loop);
  await untilWaiting(started);
  await mind.owner.call("put_connection", { ...shop, oauth });
  await gateway.sweep();
  expect([(await mind.untilEnded(started)).status, await cards()]).toEqual(["completed", []]);
});

test("a provider's answer counts once, in time, and only for the admin who set out", async () => {
  const { mind, consent, check } = await shopOf("authorization_code");
  expect((await check()).detail).toContain("presses Connect");
  const finish = (answer, who = mind.owner) => who.attempt("finish_connecting", answer);
  const late = await consent();
  await gateway.travel("31m");
  expectRefusal(await finish(late), 404, "not_found");
  const denied = await finish({ query: (await consent()).query.replace(/code=[^&]+/, "error=access_denied") });
  expect(denied.body.detail).toContain("access_denied");

  const answer = await consent();
  expectRefusal(await finish(answer, await mind.addPerson("admin")), 404, "not_found");
  const both = await Promise.all([finish(answer), finish(answer)]);
  expect([both.map(({ status }) => status).sort(), (await check()).ok]).toEqual([[200, 404], true]);
});

test("tokens and the client's secret stay only with the addresses that they were given for", async () => {
  const { mind, shop, oauth, connect } = await shopOf("authorization_code");
  await connect();
  const put = (fields) => mind.owner.attempt("put_connection", { ...shop, ...fields });
  const isConnected = async (fields) => (await put(fields)).body.oauth.connected;
  const faultOf = async (fields) => expectRefusal(await put(fields), 422, "invalid").errors[0].path;
  const elsewhere = { ...oauth, token_url: `${oauth.token_url}/2`, client_secret: undefined };
  expect(await faultOf({ keep_secrets: true, oauth: elsewhere })).toBe("oauth.client_secret");
  expect(await faultOf({ oauth, api_key: "a-key" })).toBe("oauth");
  expect(await faultOf({ oauth, kind: "openai" })).toBe("oauth");
  expect(await faultOf({ oauth: { ...oauth, authorize_url: "login.example.com" } })).toBe("oauth.authorize_url");
  expect(await isConnected({ keep_secrets: true, direct_reads: false })).toBe(true);
  expect(await isConnected({ oauth: { ...oauth, client_secret: "rotated" } })).toBe(true);
  expect(await isConnected({ oauth, base_url: `${shop.base_url}/v2` })).toBe(false);
  expect((await put({})).body.oauth).toBeNull();
});
