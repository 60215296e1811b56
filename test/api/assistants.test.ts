import { expect, onTestFinished, test } from "vitest";
import { newAssistant } from "../support/assistant";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { startService } from "../support/service";

const gateway = useGateway();
const RETURN = "https://assistant.example/back?team=1";
const INVALID_GRANT = { status: 400, body: { error: "invalid_grant" } };

const post = (path, fields) =>
  client(gateway.url, null).http("POST", `/oauth/${path}`, String(new URLSearchParams(fields)), {
    "content-type": "application/x-www-form-urlencoded",
  });
const register = (metadata) => client(gateway.url, null).http("POST", "/oauth/register", metadata);
const statusAt = async (url, token) => (await client(url, token).http("GET", "/mcp")).status;

/** An assistant that has sent its person to the consent page. */
async function asking(options = {}, returnTo = RETURN) {
  const mind = await gateway.newMind();
  const assistant = newAssistant(gateway.url, returnTo, options);
  const { searchParams } = await assistant.begin();
  const { client_id } = assistant.kept.clientInformation;
  const queryWith = (changes = {}) => String(new URLSearchParams({ ...Object.fromEntries(searchParams), ...changes }));
  const allow = async (changes = {}, who = mind.owner) =>
    (await who.call("answer_consent_request", { query: queryWith(changes), allow: true })).redirect_url;
  return {
    ...assistant,
    mind,
    client_id,
    queryWith,
    allow,
    connect: async (...args) => assistant.finish(await allow(...args)).then(() => assistant.kept.tokens),
    redeem: (returnedTo, more = {}) =>
      post("token", {
        grant_type: "authorization_code",
        client_id,
        code: new URL(returnedTo).searchParams.get("code"),
        code_verifier: assistant.kept.codeVerifier,
        ...more,
      }),
    refresh: ({ refresh_token }, more = {}) =>
      post("token", { grant_type: "refresh_token", client_id, refresh_token, ...more }),
    keys: async () => (await mind.owner.list("list_keys")).filter((key) => key.assistant),
  };
}

test("an assistant is an agent of its person, with no grant that is for people or beyond their role", async () => {
  const { mind, connect, orient, queryWith } = await asking();
  const scope = "read operate_loops manage_loops admin offline_access";
  expect((await connect({ scope })).scope).toBe("read operate_loops");
  const principal = { kind: "agent", name: "Desk assistant", grants: ["read", "operate_loops"] };
  expect(await orient()).toMatchObject({ principal, person: { email: mind.email } });
  const answer = { query: queryWith({ scope }), allow: true };
  expectRefusal(await mind.owner.attempt("answer_consent_request", { ...answer, grants: ["admin"] }), 422, "invalid");

  const viewer = await mind.addPerson("viewer");
  const tokens = await connect({}, viewer);
  expect((await orient()).principal.grants).toEqual(["read"]);
  await mind.owner.call("remove_person", { person_id: viewer.person_id });
  expect(await statusAt(gateway.url, tokens.access_token)).toBe(401);
});

test("a token is for this gateway's /mcp alone", async () => {
  const { connect, allow, redeem, refresh } = await asking();
  const resource = "https://other.example/mcp";
  await expect(allow({ resource })).rejects.toThrow("gives tokens only for");
  expect((await redeem(await allow(), { resource })).body.error).toBe("invalid_target");
  const tokens = await connect();
  expect((await refresh(tokens, { resource })).body.error).toBe("invalid_target");
  expectRefusal(await client(gateway.url, tokens.access_token).attempt("orient"), 401, "unauthenticated");
  const elsewhere = await gateway.addPeer({ LOOPGATE_ROLE: "api" });
  onTestFinished(elsewhere.stop);
  expect(await statusAt(elsewhere.url, tokens.access_token)).toBe(401);
  expect(await statusAt(gateway.url, tokens.refresh_token)).toBe(401);
  expect(await statusAt(gateway.url, tokens.access_token)).toBe(405);
});

test("a code works once, soon, and only with its client, its verifier and its return address", async () => {
  const { allow, redeem, keys } = await asking();
  const other = (await register({ redirect_uris: [RETURN], token_endpoint_auth_method: "none" })).body;
  expect(await redeem(await allow(), { client_id: other.client_id })).toMatchObject(INVALID_GRANT);
  expect((await redeem(await allow(), { redirect_uri: `${RETURN}2` })).status).toBe(400);
  const tried = await allow();
  expect(await redeem(tried, { code_verifier: "x".repeat(43) })).toMatchObject(INVALID_GRANT);
  expect(await redeem(tried)).toMatchObject(INVALID_GRANT);
  const late = await allow();
  await gateway.travel("5m");
  expect([await redeem(late), await keys()]).toMatchObject([INVALID_GRANT, []]);

  const returned = await allow();
  const [first, second] = (await Promise.all([redeem(returned), redeem(returned)])).sort((a, b) => a.status - b.status);
  expect([first.status, second]).toMatchObject([200, INVALID_GRANT]);
  expect(await statusAt(gateway.url, first.body.access_token)).toBe(401);
});

test("the client renews a lapsed token, and a second use of a refresh token shuts everyone out", async () => {
  const { mind, connect, orient, refresh, kept, keys } = await asking();
  const first = await connect();
  await gateway.travel("1h");
  expect(await statusAt(gateway.url, first.access_token)).toBe(401);
  await orient();
  expect(kept.tokens.refresh_token).not.toBe(first.refresh_token);
  expect(await refresh(first)).toMatchObject(INVALID_GRANT);
  expect([await refresh(kept.tokens), await keys()]).toMatchObject([INVALID_GRANT, []]);
  const [event] = await mind.owner.list("list_events", { type: "key.revoked" });
  expect(event.data.reason).toContain("used twice");

  const idle = await connect();
  await gateway.travel("30d");
  expect([await refresh(idle), await keys()]).toMatchObject([INVALID_GRANT, []]);
});

test("a client that has a secret must show it, and can give up its own access", async () => {
  const { connect, refresh, kept, client_id, keys } = await asking({
    metadata: { token_endpoint_auth_method: undefined },
  });
  const tokens = await connect();
  expect(await refresh(tokens)).toMatchObject({ status: 401, body: { error: "invalid_client" } });
  const revoke = async (login) => [
    (await post("revoke", { token: tokens.access_token, ...login })).status,
    (await keys()).length,
  ];
  expect(await revoke({ client_id: "https://other.example/client.json" })).toEqual([200, 1]);
  const { client_secret } = kept.clientInformation;
  expect(await revoke({ client_id, client_secret })).toEqual([200, 0]);
  expect(await refresh(tokens, { client_secret })).toMatchObject(INVALID_GRANT);
});

test("a request needs PKCE and a registered return address, whose port may differ on localhost", async () => {
  const { mind, allow, queryWith, keys } = await asking({}, "http://localhost:3000/back?team=1");
  for (const [changes, words] of [
    [{ redirect_uri: "https://other.example/back" }, "has not registered"],
    [{ redirect_uri: "http://localhost:3000/back?team=2" }, "has not registered"],
    [{ code_challenge: "" }, "code_challenge"],
    [{ code_challenge_method: "plain" }, "S256"],
    [{ response_type: "token" }, "response_type"],
    [{ client_id: "nobody" }, "not registered here"],
  ]) {
    await expect(allow(changes)).rejects.toThrow(words);
  }
  const query = queryWith({ redirect_uri: "http://localhost:4000/back?team=1" });
  const { redirect_url } = await mind.owner.call("answer_consent_request", { query, allow: false });
  const answer = new URLSearchParams({ error: "access_denied", state: "the-state", iss: gateway.url });
  expect([redirect_url, await keys()]).toEqual([`http://localhost:4000/back?team=1&${answer}`, []]);
});

test("a client's metadata document is fetched under the address rules", async () => {
  const service = await startService();
  const { mind, queryWith } = await asking({ clientMetadataUrl: `https://127.0.0.1:${service.port}/client.json` });
  const strict = await gateway.addPeer({
    LOOPGATE_ROLE: "api",
    LOOPGATE_PUBLIC_URL: gateway.url,
    LOOPGATE_PRIVATE_NETWORKS: "deny",
  });
  onTestFinished(strict.stop);
  const reply = await client(strict.url, mind.owner.key).attempt("get_consent_request", { query: queryWith() });
  expect(expectRefusal(reply, 422, "invalid").detail).toContain("LOOPGATE_PRIVATE_NETWORKS is deny");
});

test("an mcp connection finds a server's OAuth settings, registers itself, and renews its token", async () => {
  const { owner } = await gateway.newMind();
  const name = "itself";
  await owner.call("put_connection", {
    name,
    kind: "mcp",
    base_url: `${gateway.url}/mcp`,
    oauth: { grant: "authorization_code" },
  });
  const { consent_url } = await owner.call("start_connecting", { name });
  const { redirect_url } = await owner.call("answer_consent_request", {
    query: new URL(consent_url).search,
    allow: true,
  });
  await owner.call("finish_connecting", { query: new URL(redirect_url).search });
  await gateway.services().pool.query("DELETE FROM assistant_tokens WHERE kind = 'access'");
  expect((await owner.call("test_connection", { name })).detail).toContain("It speaks MCP");
});

test("registration refuses what cannot be returned to, and is rate limited", async () => {
  await gateway.travel("1m");
  const unfit = ["http://assistant.example/", "http://localhost.example/", "javascript:void(0)", `${RETURN}#part`];
  for (const uri of unfit) expect((await register({ redirect_uris: [uri] })).body.error).toBe("invalid_redirect_uri");
  expect((await register({ redirect_uris: [RETURN], client_name: "a\0" })).body.error).toBe("invalid_client_metadata");
  expect(await register("{")).toMatchObject({ status: 400, body: { error: "invalid_request" } });
  const replies = await Promise.all(Array.from({ length: 16 }, () => register({ redirect_uris: [RETURN] })));
  const refused = replies.filter(({ status }) => status !== 201);
  expect(refused.map(({ status, headers }) => [status, headers.has("retry-after")])).toEqual([[429, true]]);
});
