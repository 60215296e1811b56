import { readSettings } from "@loopgate/gateway";
import { expect, test, vi } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";

const gateway = useGateway({ LOOPGATE_ADMIN_EMAIL: "Operator@Example.com" });
const grantsOf = async (caller) => (await caller.call("orient")).principal.grants;

test("an agent acts for the person who made its key, and is told what it may do", async () => {
  const mind = await gateway.newMind();
  const seen = await mind.agent.call("orient");
  expect(seen).toMatchObject({
    principal: { kind: "agent", name: "Agent", grants: ["read", "operate_loops"] },
    person: { email: mind.email, role: "admin" },
    mind: { mind_id: mind.mind_id },
    limits: { json_depth: 64 },
  });
  expect(seen.lifecycle_actions).not.toContain("loop_approve");
  expect((await mind.owner.call("orient")).lifecycle_actions).toContain("loop_approve");
});

test("the first admin has the key and the email of the settings", async () => {
  expect((await gateway.admin.call("orient")).person).toMatchObject({
    email: "operator@example.com",
    first_admin: true,
  });
});

test.each([
  [{ LOOPGATE_ADMIN_EMAIL: "nobody" }, /LOOPGATE_ADMIN_EMAIL/],
  [{ LOOPGATE_TRUST_PROXY: "1" }, /LOOPGATE_TRUST_PROXY/],
  [{ LOOPGATE_OIDC_ISSUER: "https://id.example.com" }, /LOOPGATE_OIDC_CLIENT_ID/],
  [{ LOOPGATE_OIDC_ISSUER: "http://id.example.com", LOOPGATE_OIDC_CLIENT_ID: "a" }, /https/],
])("the setting %j is refused", (more, message) => {
  expect(() => readSettings({ ...gateway.env, ...more })).toThrow(message);
});

test("a key is shown once, and stored only as a hash", async () => {
  const mind = await gateway.newMind();
  const { key, key_id } = await mind.owner.call(
    "create_key",
    { name: "Once", kind: "agent" },
    { "idempotency-key": "k" },
  );
  const [listed] = await mind.owner.list("list_keys");
  expect(listed).toMatchObject({
    key_id,
    prefix: key.slice(0, 9),
    grants: ["read", "operate_loops"],
    last_used_at: null,
  });
  for (const table of ["keys", "events", "idempotent_calls"]) {
    const { rows } = await gateway.services().pool.query(`SELECT * FROM ${table}`);
    expect(rows).not.toEqual([]);
    expect(JSON.stringify(rows)).not.toContain(key);
  }
});

test("a key has no more than its person, and an agent's nothing that is for people", async () => {
  const mind = await gateway.newMind();
  const [member, viewer] = [await mind.addPerson("member"), await mind.addPerson("viewer")];
  const refused = [
    [mind.owner, { kind: "agent", grants: ["read", "manage_loops"] }, "grants[1]"],
    [mind.owner, { kind: "agent", grants: ["admin"] }, "grants[0]"],
    [mind.owner, { kind: "personal", grants: ["admin"], person_id: member.person_id }, "grants[0]"],
    [member, { kind: "agent", grants: ["donate_actions"] }, "grants[0]"],
    [viewer, { kind: "agent", grants: ["operate_loops"] }, "grants[0]"],
  ];
  for (const [caller, input, path] of refused) {
    const reply = await caller.attempt("create_key", { name: "Bold", ...input });
    expect(expectRefusal(reply, 422, "invalid").errors).toMatchObject([{ path }]);
  }
  expect((await viewer.call("create_key", { name: "Reader", kind: "agent" })).grants).toEqual(["read"]);
  const donor = await mind.withKey({ name: "Donor", kind: "agent", grants: ["donate_actions"] });
  expect(await grantsOf(donor)).toEqual(["read", "donate_actions"]);
  const forViewer = { name: "Theirs", kind: "personal", person_id: viewer.person_id };
  expectRefusal(await member.attempt("create_key", forViewer), 403, "missing_grant");
});

test("a narrowed key makes no wider key, and sets no password", async () => {
  const mind = await gateway.newMind();
  const narrow = await mind.withKey({ name: "Narrow", kind: "personal", grants: ["operate_loops"] });
  expect((await narrow.call("create_key", { name: "Child", kind: "personal" })).grants).toEqual([
    "read",
    "operate_loops",
  ]);
  expectRefusal(
    await narrow.attempt("create_key", { name: "Wide", kind: "personal", grants: ["admin"] }),
    422,
    "invalid",
  );
  expectRefusal(await narrow.attempt("set_password", { password: "long enough to pass" }), 403, "missing_grant");
});

test("keys follow their person's role at once", async () => {
  const mind = await gateway.newMind();
  const { person_id, ...member } = await mind.addPerson("member");
  const agent = await mind.withKey({ name: "Theirs", kind: "agent", person_id });
  await mind.owner.call("update_person", { person_id, role: "viewer" });
  expect([await grantsOf(member), await grantsOf(agent)]).toEqual([["read"], ["read"]]);
  await mind.owner.call("update_person", { person_id, role: "admin" });
  expect(await grantsOf(member)).toContain("admin");
  expect(await grantsOf(agent)).toEqual(["read", "operate_loops"]);
});

test("a revoked key fails at once, in another process too", async () => {
  const [mind, peer] = [await gateway.newMind(), await gateway.addPeer()];
  const { key, key_id } = await mind.owner.call("create_key", { name: "Brief", kind: "agent" });
  await client(peer.url, key).call("orient");
  await mind.owner.call("revoke_key", { key_id });
  expectRefusal(await client(peer.url, key).attempt("orient"), 401, "unauthenticated");
  expect(await mind.owner.list("list_keys")).not.toContainEqual(expect.objectContaining({ key_id }));
  await mind.owner.call("revoke_key", { key_id });
  expect(await mind.owner.list("list_events", { type: "key.revoked" })).toHaveLength(1);
  await peer.stop();
});

test("people see and revoke only their own keys, and another Mind's do not exist", async () => {
  const [mind, other] = [await gateway.newMind(), await gateway.newMind()];
  const member = await mind.addPerson("member");
  const all = await mind.owner.list("list_keys");
  expect(all.map(({ name }) => name)).toEqual(["member", "Agent", "First key"]);
  expect(await member.list("list_keys")).toMatchObject([{ name: "member" }]);
  expectRefusal(await member.attempt("revoke_key", { key_id: all[1].key_id }), 403, "not_yours");
  expectRefusal(await other.owner.attempt("revoke_key", { key_id: all[1].key_id }), 404, "not_found");
  const theirs = { name: "Theirs", kind: "personal", person_id: member.person_id };
  expectRefusal(await other.owner.attempt("create_key", theirs), 404, "not_found");
});

test("a key's last use is written once a minute", async () => {
  const mind = await gateway.newMind();
  const lastUse = async () => (await mind.owner.list("list_keys"))[0].last_used_at;
  await mind.agent.call("orient");
  const first = await lastUse();
  await gateway.travel("10s");
  await mind.agent.call("orient");
  expect(await lastUse()).toBe(first);
  await gateway.travel("1m");
  await mind.agent.call("orient");
  expect(Date.parse(await lastUse())).toBeGreaterThan(Date.parse(first));
});

test("lookups that come together share one query, and each gets its own answer", async () => {
  const mind = await gateway.newMind();
  const { credentials, pool, db } = gateway.services();
  const keys = await db.key.findMany({ where: { mind_id: mind.mind_id }, orderBy: { id: "asc" } });
  const query = vi.spyOn(pool, "query");
  const found = await Promise.all([
    ...keys.map(({ hash }) => credentials.find({ kind: "key", hash })),
    credentials.find({ kind: "key", hash: "unknown" }),
    credentials.find({ kind: "session", hash: keys[0].hash }),
  ]);
  expect(query.mock.calls.filter(([{ name }]) => name === "find_credentials")).toHaveLength(1);
  query.mockRestore();
  expect(found.map((principal) => principal?.kind)).toEqual(["person", "agent", undefined, undefined]);
});
