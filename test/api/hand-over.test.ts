import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { startGoal } from "../support/goals";
import { draft, question } from "../support/specs";

const gateway = useGateway();

async function openCard(mind, loop) {
  await mind.start(loop);
  return mind.untilCard(loop);
}

test("a removed person's loops, goals and open cards go to their heir", async () => {
  const mind = await gateway.newMind();
  const [leaver, heir] = [await mind.addPerson("member"), await mind.addPerson("member")];
  const theirs = await leaver.call("loop_compose", draft([question()]));
  await leaver.act("loop_approve", theirs.loop_id);
  const asOwner = await openCard(mind, theirs);
  const byEmail = await openCard(mind, await mind.activeLoop([question({ audience: [leaver.email, mind.email] })]));
  const goal = await startGoal(leaver);
  expectRefusal(await heir.tryAct("goal_pause", goal.goal_id), 403, "not_yours");
  expectRefusal(await heir.tryAnswer(byEmail, "approve"), 403, "not_yours");

  await mind.owner.call("remove_person", { person_id: leaver.person_id, hand_to: heir.person_id });
  expect((await heir.answer(byEmail, "approve")).card.audience).toEqual([heir.email, mind.email]);
  expect((await heir.answer(asOwner, "approve")).card.status).toBe("answered");
  expect((await heir.act("loop_pause", theirs.loop_id)).changed).toBe(true);
  expect((await heir.act("goal_pause", goal.goal_id)).changed).toBe(true);
  const [event] = await mind.owner.list("list_events", { type: "person.removed" });
  expect(event.data).toMatchObject({ email: leaver.email, handed_to: heir.person_id, lineages: 1, goals: 1 });
});

test("open cards follow a person to a new email, where they still count once", async () => {
  const mind = await gateway.newMind();
  const { person_id, ...member } = await mind.addPerson("member");
  const card = await openCard(
    mind,
    await mind.activeLoop([question({ audience: [member.email, "owner"], approvals: 2 })]),
  );
  await member.answer(card, "approve");
  await mind.owner.call("update_person", { person_id, email: "renamed@example.com" });
  await member.tryAnswer(card, "approve");
  const now = await member.call("get_card", { card_id: card.card_id });
  expect(now).toMatchObject({ status: "open", audience: ["renamed@example.com", "owner"] });
});

test("later cards for a former address go to whoever took it over, who can resume the loop", async () => {
  const mind = await gateway.newMind();
  const [leaver, heir] = [await mind.addPerson("member"), await mind.addPerson("member")];
  const loop = await leaver.call("loop_compose", draft([question({ audience: [leaver.email] })]));
  for (const act of ["loop_approve", "loop_activate", "loop_pause"]) await leaver.act(act, loop.loop_id);
  await mind.owner.call("remove_person", { person_id: leaver.person_id, hand_to: heir.person_id });
  await mind.owner.call("update_person", { person_id: heir.person_id, email: "heir@example.com" });
  await heir.act("loop_resume", loop.loop_id);
  expect((await heir.answer(await openCard(mind, loop), "approve")).card).toMatchObject({
    status: "answered",
    audience: ["heir@example.com"],
  });
});

test("an owner who is made a viewer hands their loops on", async () => {
  const mind = await gateway.newMind();
  const [owner, heir] = [await mind.addPerson("member"), await mind.addPerson("member")];
  const loop = await owner.call("loop_compose", draft([question()]));
  await owner.act("loop_approve", loop.loop_id);
  const card = await openCard(mind, loop);
  await mind.owner.call("update_person", { person_id: owner.person_id, role: "viewer", hand_to: heir.person_id });
  expect((await heir.answer(card, "approve")).card.status).toBe("answered");
  expect((await heir.act("loop_pause", loop.loop_id)).changed).toBe(true);
});

test("a removed Mind lets nobody in, and runs nothing", async () => {
  const mind = await gateway.newMind();
  const { mind_id } = mind;
  await mind.untilCard(await mind.shadowLoop([question()], { trigger: { every: "1m" } }));
  await (await startGoal(mind.agent)).raise();
  expectRefusal(await mind.owner.attempt("remove_mind", { mind_id }), 403, "missing_grant");
  await gateway.admin.call("remove_mind", { mind_id });
  await gateway.travel("5m");

  for (const caller of [mind.owner, mind.agent]) expectRefusal(await caller.attempt("orient"), 401, "unauthenticated");
  const { db } = gateway.services();
  expect(await db.loop.findMany({ where: { mind_id } })).toMatchObject([{ status: "retired" }]);
  expect(await db.case.findMany({ where: { mind_id } })).toMatchObject([{ status: "cancelled" }]);
  expect(await db.goal.findMany({ where: { mind_id } })).toMatchObject([{ ended_at: expect.any(Date) }]);
  expect(await gateway.admin.list("list_minds")).not.toContainEqual(expect.objectContaining({ mind_id }));
  const own = (await gateway.admin.call("orient")).mind;
  expectRefusal(await gateway.admin.attempt("remove_mind", { mind_id: own.mind_id }), 409, "in_use");
});
