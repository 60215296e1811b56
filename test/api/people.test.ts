import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { signIn, tokenOf } from "../support/session";

const gateway = useGateway();
const idOf = async (caller) => (await caller.call("orient")).person.person_id;

test("an email is one person in a Mind, whatever its case", async () => {
  const { owner } = await gateway.newMind();
  const added = await owner.call("add_person", { email: " Clerk@Example.com ", teams: ["ops", "ops"] });
  expect(added).toMatchObject({ email: "clerk@example.com", name: "clerk", role: "member", teams: ["ops"] });
  expectRefusal(await owner.attempt("add_person", { email: "CLERK@example.com" }), 409, "already_exists");
  expectRefusal(await owner.attempt("add_person", { email: "clerk" }), 422, "invalid");
  await owner.call("remove_person", { person_id: added.person_id });
  expect((await owner.call("add_person", { email: "clerk@example.com" })).person_id).not.toBe(added.person_id);
});

test("people are listed in pages, newest first", async () => {
  const mind = await gateway.newMind();
  const viewer = await mind.addPerson("viewer");
  const first = await viewer.call("list_people", { limit: 1 });
  const second = await viewer.call("list_people", { limit: 1, cursor: first.next_cursor });
  expect([first.items[0].email, second.items[0].email, second.next_cursor]).toEqual([viewer.email, mind.email, null]);
});

test("people change their own name, and only an admin the rest", async () => {
  const mind = await gateway.newMind();
  const { person_id, ...member } = await mind.addPerson("member");
  await member.call("update_person", { person_id, name: "Buyer", role: "member" });
  for (const change of [{ role: "admin" }, { teams: ["finance"] }, { email: "x@example.com" }]) {
    expectRefusal(await member.attempt("update_person", { person_id, ...change }), 403, "missing_grant");
  }
  const ofOwner = { person_id: await idOf(mind.owner), name: "Other" };
  expectRefusal(await member.attempt("update_person", ofOwner), 403, "missing_grant");
  expectRefusal(await mind.owner.attempt("update_person", { person_id, email: mind.email }), 409, "already_exists");
  const updated = await mind.owner.call("update_person", { person_id, teams: ["finance"] });
  expect(updated).toMatchObject({ name: "Buyer", role: "member", teams: ["finance"] });
  const [event] = await mind.owner.list("list_events", { type: "person.updated" });
  expect(event.data.changes).toEqual({ teams: { from: [], to: ["finance"] } });
});

test("the last admin is neither demoted nor removed", async () => {
  const mind = await gateway.newMind();
  const [person_id, member] = [await idOf(mind.owner), await mind.addPerson("member")];
  expectRefusal(await mind.owner.attempt("update_person", { person_id, role: "member" }), 409, "last_admin");
  expectRefusal(await mind.owner.attempt("remove_person", { person_id, hand_to: member.person_id }), 409, "last_admin");
});

test("of two admins who remove each other at once, one stays", async () => {
  const mind = await gateway.newMind();
  const [ownerId, other] = [await idOf(mind.owner), await mind.addPerson("admin")];
  const replies = await Promise.all([
    mind.owner.attempt("remove_person", { person_id: other.person_id }),
    other.attempt("remove_person", { person_id: ownerId }),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
});

test("removing a person shuts them, their agents and their links out at once", async () => {
  const mind = await gateway.newMind();
  const [{ person_id, ...member }, viewer] = [await mind.addPerson("member"), await mind.addPerson("viewer")];
  const agent = await mind.withKey({ name: "Theirs", kind: "agent", person_id });
  const session = await signIn(mind, person_id);
  const { invite_url } = await mind.owner.call("invite_person", { person_id });
  for (const hand_to of [person_id, viewer.person_id]) {
    expectRefusal(await mind.owner.attempt("remove_person", { person_id, hand_to }), 422, "invalid");
  }
  await mind.owner.call("remove_person", { person_id });
  for (const caller of [member, agent, session]) expectRefusal(await caller.attempt("orient"), 401, "unauthenticated");
  const redeemed = await client(gateway.url).http("POST", "/auth/link", { token: tokenOf(invite_url) });
  expectRefusal(redeemed, 401, "unauthenticated");
  expectRefusal(await mind.owner.attempt("remove_person", { person_id }), 404, "not_found");
});

test("only the first admin manages Minds, and no other admin can become them", async () => {
  const mind = await gateway.newMind();
  const founding = { name: "Another", admin_email: "owner@example.com" };
  expectRefusal(await mind.owner.attempt("create_mind", founding), 403, "missing_grant");
  expect((await gateway.admin.list("list_minds"))[0].mind_id).toBe(mind.mind_id);

  const deputyId = (await gateway.admin.call("add_person", { email: "deputy@example.com", role: "admin" })).person_id;
  const { key } = await gateway.admin.call("create_key", { name: "Deputy", kind: "personal", person_id: deputyId });
  const [deputy, person_id] = [client(gateway.url, key), await idOf(gateway.admin)];
  const attempts = [
    ["create_key", { name: "Theirs", kind: "personal" }],
    ["invite_person", {}],
    ["update_person", { email: "mine@example.com" }],
    ["update_person", { role: "viewer" }],
    ["remove_person", {}],
  ];
  for (const [name, input] of attempts) {
    expectRefusal(await deputy.attempt(name, { person_id, ...input }), 403, "not_yours");
  }
  expectRefusal(await deputy.attempt("list_minds"), 403, "missing_grant");

  await gateway.admin.call("remove_person", { person_id, hand_to: deputyId });
  await deputy.call("list_minds");
  gateway.admin = deputy;
});
