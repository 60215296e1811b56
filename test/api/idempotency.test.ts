import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { question } from "../support/specs";

const gateway = useGateway();
const under = (key) => ({ "idempotency-key": key });
const newKey = { name: "Repeated", kind: "agent" };
const countKeys = async (caller) => (await caller.list("list_keys")).filter(({ name }) => name === newKey.name).length;

/** Leaves the calls as a process that died between the handler's commit and storing the answer would. */
async function loseAnswers() {
  await gateway.services().db.idempotentCall.updateMany({ data: { answer: null } });
  await gateway.travel("10s");
}

test.each(["a:b", "123"])("a repeat under %s gets the first answer, whatever the order of its fields", async (key) => {
  const { owner } = await gateway.newMind();
  const first = await owner.attempt("create_key", newKey, under(key));
  const again = await owner.attempt("create_key", { kind: "agent", name: "Repeated" }, under(key));
  expect([again.status, again.body]).toEqual([201, first.body]);
  expect(await countKeys(owner)).toBe(1);
});

test("another body or another operation is a conflict", async () => {
  const { owner } = await gateway.newMind();
  await owner.call("create_key", newKey, under("k"));
  expectRefusal(
    await owner.attempt("create_key", { ...newKey, name: "Other" }, under("k")),
    409,
    "idempotency_conflict",
  );
  expectRefusal(await owner.attempt("add_person", { email: "a@example.com" }, under("k")), 409, "idempotency_conflict");
});

test("callers do not share idempotency keys", async () => {
  const mind = await gateway.newMind();
  const member = await mind.addPerson("member");
  for (const caller of [mind.owner, member]) await caller.call("create_key", newKey, under("k"));
  expect(await countKeys(mind.owner)).toBe(2);
});

test("repeats that arrive together, at two processes, all get the one answer", async () => {
  const [{ owner }, peer] = [await gateway.newMind(), await gateway.addPeer()];
  const callers = Array.from({ length: 12 }, (_, index) => (index % 2 ? owner : client(peer.url, owner.key)));
  const answers = await Promise.all(callers.map((caller) => caller.call("create_key", newKey, under("k"))));
  expect(new Set(answers.map(({ key }) => key)).size).toBe(1);
  expect(await countKeys(owner)).toBe(1);
  await peer.stop();
});

test("a refusal leaves the key free", async () => {
  const { owner, email } = await gateway.newMind();
  expectRefusal(await owner.attempt("add_person", { email }, under("k")), 409, "already_exists");
  await owner.call("add_person", { email: "other@example.com" }, under("k"));
});

test("after a crash the repeat makes nothing twice, and what it shows works", async () => {
  const { owner } = await gateway.newMind();
  const createAll = async () => ({
    key: await owner.call("create_key", newKey, under("key")),
    person: await owner.call("add_person", { email: "clerk@example.com" }, under("person")),
    mind: await gateway.admin.call("create_mind", { name: "Once", admin_email: "a@example.com" }, under("mind")),
  });
  const { key, person, mind } = await createAll();
  await loseAnswers();
  const again = await createAll();
  expect(again).toMatchObject({
    key: { key_id: key.key_id },
    person: { person_id: person.person_id },
    mind: { mind_id: mind.mind_id },
  });
  expect(await countKeys(owner)).toBe(1);
  for (const shown of [again.key.key, again.mind.key]) await client(gateway.url, shown).call("orient");
  expect(await createAll()).toEqual(again);
});

test("a key is remembered for a day", async () => {
  const { owner } = await gateway.newMind();
  for (const [later, count] of [
    ["1s", 1],
    ["23h", 1],
    ["2h", 2],
  ]) {
    await gateway.travel(later);
    await owner.call("create_key", newKey, under("k"));
    expect(await countKeys(owner)).toBe(count);
  }
});

test("a case starts once, whatever its `wait`, also after a crash", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question()]);
  const start = (wait) => mind.agent.call("start_case", { loop_id: loop.loop_id, wait }, under("k"));
  const [first, again] = await Promise.all([start("5s"), start(undefined)]);
  expect(again).toEqual(first);
  await loseAnswers();
  expect((await start("1s")).case_id).toBe(first.case_id);
  expect(await mind.cases(loop)).toHaveLength(1);
});
