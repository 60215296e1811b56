import { afterAll, beforeAll, expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { redirectFollower, startProvider } from "../support/oidc";
import { freePort } from "../support/ports";
import { sessionOf } from "../support/session";

const [port, providerPort] = [await freePort(), await freePort()];
const gateway = useGateway({
  PORT: String(port),
  LOOPGATE_OIDC_ISSUER: `http://127.0.0.1:${providerPort}`,
  LOOPGATE_OIDC_CLIENT_ID: "loopgate",
  LOOPGATE_OIDC_CLIENT_SECRET: "a-client-secret",
  LOOPGATE_OIDC_NAME: "Example ID",
  LOOPGATE_OIDC_TRUSTED_DOMAINS: "trusted.example",
});

let provider: Awaited<ReturnType<typeof startProvider>>;
beforeAll(async () => {
  provider = await startProvider(providerPort, `http://127.0.0.1:${port}/auth/oidc/callback`);
});
afterAll(() => provider.stop());

/** Goes to the provider and signs in there. The browser is left about to come back. */
async function setOut(account, query = { next: "/cards/1" }, claims = undefined) {
  Object.assign(provider, { account, claims });
  const browser = redirectFollower();
  const callback = await browser.followUntil(
    `${gateway.url}/auth/oidc/start?${new URLSearchParams(query)}`,
    "callback",
  );
  return { browser, callback, comeBack: () => browser.visit(callback) };
}

async function enter(account, claims, query = {}) {
  return (await setOut(account, query, claims)).comeBack();
}

async function mindEntered(reply) {
  return (await sessionOf(gateway.url, reply).call("orient")).mind.mind_id;
}

function expectTurnedAway(reply, error) {
  expect(reply.headers.get("location")).toMatch(`/sign-in?error=${error}&`);
  expect(reply.headers.get("set-cookie")).not.toMatch("loopgate_session");
}

test("a known person signs in, at any process, and returns to where they were going", async () => {
  const [mind, peer] = [await gateway.newMind(), await gateway.addPeer({ LOOPGATE_PUBLIC_URL: gateway.url })];
  const { browser, callback } = await setOut(mind.email.toUpperCase());
  const reply = await browser.visit(peer.url + callback.pathname + callback.search);
  expect(reply.headers.get("location")).toBe("/cards/1");
  expect(await sessionOf(gateway.url, reply).list("list_sessions")).toMatchObject([{ method: "oidc", current: true }]);
  await peer.stop();
});

test("an unknown, unverified or removed person is turned away", async () => {
  const mind = await gateway.newMind();
  await mind.owner.call("add_person", { email: "unverified@example.com" });
  const { person_id, email } = await mind.addPerson("member");
  await mind.owner.call("remove_person", { person_id });
  expectTurnedAway(
    await enter("one", () => ({ email: "unverified@example.com", email_verified: false })),
    "email_unverified",
  );
  for (const account of ["unknown@example.com", email]) {
    expectTurnedAway(await (await setOut(account)).comeBack(), "unknown_person");
  }
});

test("the provider's answer works only in the browser that set out, unchanged and in time", async () => {
  const { email } = await gateway.newMind();
  const [first, second, third] = [await setOut(email), await setOut(email), await setOut(email)];
  expectTurnedAway(await redirectFollower().visit(first.callback), "oidc_failed");
  second.callback.searchParams.set("code", first.callback.searchParams.get("code"));
  expectTurnedAway(await second.comeBack(), "oidc_failed");
  first.callback.searchParams.set("state", "another");
  expectTurnedAway(await first.comeBack(), "oidc_failed");
  await gateway.travel("11m");
  expectTurnedAway(await third.comeBack(), "oidc_failed");
});

test("next never leads off the gateway", async () => {
  const { email } = await gateway.newMind();
  const reply = await (await setOut(email, { next: "//example.com" })).comeBack();
  expect(reply.headers.get("location")).toBe("/");
});

test("a Mind that gives someone another's email draws nobody in: they choose", async () => {
  const [older, own] = [await gateway.newMind(), await gateway.newMind()];
  expect(await mindEntered(await enter(own.email))).toBe(own.mind_id);
  await older.owner.call("add_person", { email: own.email });

  const { browser, comeBack } = await setOut(own.email);
  expect((await comeBack()).headers.get("set-cookie")).not.toMatch("loopgate_session");
  expect((await (await browser.visit(`${gateway.url}/auth/methods`)).json()).oidc_minds).toMatchObject([
    { mind_id: own.mind_id, is_new: false },
    { mind_id: older.mind_id, is_new: true },
  ]);
  expect(await mindEntered(await enter(own.email, undefined, { mind_id: older.mind_id }))).toBe(older.mind_id);
});

test("after the first sign-in a person is their account at the provider, whoever has the email", async () => {
  const mind = await gateway.newMind();
  const { person_id, email } = await mind.addPerson("member");
  const as = (address) => () => ({ email: address, email_verified: true });
  await enter("first", as(email));
  expect(await mindEntered(await enter("first", as("moved@example.com")))).toBe(mind.mind_id);
  expectTurnedAway(await enter("second", as(email)), "another_account");
  await mind.owner.call("invite_person", { person_id });
  expect(await mindEntered(await enter("second", as(email)))).toBe(mind.mind_id);
});

test.each([
  ["Entra ID's optional claim", "entra@example.com", () => ({ xms_edov: true })],
  ["a domain that the operator trusts", "person@trusted.example", () => ({})],
  ["Okta's UserInfo", "okta@example.com", (use) => (use === "userinfo" ? { email_verified: true } : {})],
])("an email is believed on %s", async (_why, email, proof) => {
  const mind = await gateway.newMind();
  await mind.owner.call("add_person", { email });
  await mind.owner.call("add_person", { email: `${email}.example` });
  expectTurnedAway(await enter(`not-${email}`, () => ({ email: `${email}.example` })), "email_unverified");
  expect(await mindEntered(await enter(email, (use) => ({ email, ...proof(use) })))).toBe(mind.mind_id);
});

test("single sign-on is offered only where it is set up", async () => {
  const peer = await gateway.addPeer({ LOOPGATE_OIDC_ISSUER: "", LOOPGATE_OIDC_CLIENT_ID: "" });
  expect((await client(gateway.url).http("GET", "/auth/methods")).body.oidc).toEqual({ name: "Example ID" });
  expect((await client(peer.url).http("GET", "/auth/methods")).body.oidc).toBeNull();
  expectRefusal(await client(peer.url).http("GET", "/auth/oidc/start"), 404, "not_found");
  await peer.stop();
});
