import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete, question, stepStatuses } from "../support/specs";

const gateway = useGateway();

async function asked(nodes, spec) {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop(nodes, spec);
  const started = await mind.start(loop);
  return { mind, loop, started, card: await mind.untilCard(loop) };
}

test("a question as the last node waits", async () => {
  const { mind, started, card } = await asked([question()]);
  expect(started.status).toBe("waiting");
  const answered = await mind.owner.answer(card, "approve", { note: "Fine" });
  expect(answered.case.steps[0].output).toEqual({ decision: "approve", values: {}, note: "Fine", by: [mind.email] });
  expect([answered.card.status, answered.case.status]).toEqual(["answered", "completed"]);
});

test("resending an answer touches no later card", async () => {
  const { mind, started, card } = await asked([question(), question(), question()]);
  await mind.owner.answer(card, "approve");
  expect(expectRefusal(await mind.owner.tryAnswer(card, "approve"), 409, "card_closed")).toMatchObject({
    decision: "approve",
    by: mind.email,
  });
  expect(stepStatuses(await mind.case(started))).toEqual(["succeeded", "waiting"]);
});

test("of an approval and a rejection given together, one wins and the other is told which", async () => {
  const { mind, started, card } = await asked([question()]);
  const replies = await Promise.all(["approve", "reject"].map((decision) => mind.owner.tryAnswer(card, decision)));
  const [winner, loser] = replies.sort((a, b) => a.status - b.status);
  const { decision } = winner.body.card.answers[0];
  expect(expectRefusal(loser, 409, "card_closed").decision).toBe(decision);
  expect((await mind.case(started)).status).toBe(decision === "approve" ? "completed" : "rejected");
});

test("an answer at the deadline loses, and expiry does not read as a refusal", async () => {
  const { mind, started, card } = await asked([question()]);
  gateway.clock.set(Date.parse(card.expires_at));
  expect(expectRefusal(await mind.owner.tryAnswer(card, "approve"), 409, "card_closed").card_status).toBe("expired");
  expect(await mind.owner.call("get_card", { card_id: card.card_id })).toMatchObject({
    status: "expired",
    answers: [],
  });
  expect((await mind.case(started)).status).toBe("escalated");
});

test("changed values void earlier approvals, and an admin cannot stand in for two people", async () => {
  const mind = await gateway.newMind();
  const [first, second] = [await mind.addPerson("viewer", ["finance"]), await mind.addPerson("member", ["finance"])];
  const fields = [{ name: "amount", type: "number", required: true }];
  const loop = await mind.activeLoop([
    question({ id: "ask", audience: "team:finance", approvals: 2, fields }),
    complete("{{ steps.ask.output }}"),
  ]);
  await mind.start(loop);
  const card = await mind.untilCard(loop);
  expectRefusal(await mind.owner.tryAnswer(card, "approve", { values: { amount: 1 } }), 403, "not_yours");
  expect(expectRefusal(await first.tryAnswer(card, "approve"), 422, "invalid").errors[0].path).toBe("values.amount");
  for (const _repeat of [1, 2]) await first.answer(card, "approve", { values: { amount: 10 } });
  expect(await first.call("get_inbox")).toMatchObject({ count: 0, cards: [] });
  const changed = await second.answer(card, "approve", { values: { amount: 20 } });
  expect([changed.card.status, changed.card.answers.map(({ voided }) => voided)]).toEqual(["open", [true, undefined]]);
  expect((await first.call("get_inbox")).count).toBe(1);
  expect((await first.answer(card, "approve")).case.output).toMatchObject({
    values: { amount: 20 },
    by: [second.email, first.email],
  });
});

test("a card takes only its own options and attachments", async () => {
  const { mind, card } = await asked([question()]);
  expectRefusal(await mind.owner.tryAnswer(card, "resolve"), 422, "invalid");
  expectRefusal(await mind.owner.tryAnswer(card, "approve", { args: { amount: 1 } }), 422, "invalid");
  expect((await mind.owner.call("get_card", { card_id: card.card_id })).answers).toEqual([]);
});

test("cases that time out together open no more escalations than max_open", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([question()], { escalation: { max_open: 2 }, budget: { max_open_cases: 5 } });
  await Promise.all(Array.from({ length: 5 }, () => mind.start(loop)));
  await gateway.travel("1h");
  const codes = (await mind.cases(loop)).map(({ outcome }) => outcome.code).sort();
  expect(codes).toEqual(["escalated", "escalated", "escalations_full", "escalations_full", "escalations_full"]);
  expect((await mind.owner.answer(await mind.untilCard(loop), "resolve")).card.status).toBe("answered");
});

test("the inbox has what needs the caller, soonest to expire first", async () => {
  const mind = await gateway.newMind();
  const colleague = await mind.addPerson("member", ["support"]);
  const proposal = await mind.propose([complete()]);
  for (const [timeout, audience] of [
    ["3h", "owner"],
    ["1h", "owner"],
    ["2h", "team:support"],
  ]) {
    await mind.start(await mind.activeLoop([question({ question: timeout, timeout, audience })]));
  }
  const questions = ({ cards }) => cards.map((card) => card.question);
  const mine = await mind.owner.call("get_inbox");
  expect([questions(mine), mine.proposals[0].loop_id, mine.count]).toEqual([["1h", "3h"], proposal.loop_id, 3]);
  expect(questions(await colleague.call("get_inbox"))).toEqual(["2h"]);
  expect(await mind.owner.call("get_inbox", { everyone: true, limit: 1 })).toMatchObject({
    count: 4,
    cards: [{ question: "1h" }],
  });
});

async function forTwo(fields) {
  const mind = await gateway.newMind();
  const [first, second] = [await mind.addPerson("member", ["finance"]), await mind.addPerson("member", ["finance"])];
  const nodes = [
    question({ id: "ask", audience: "team:finance", approvals: 2, fields }),
    complete("{{ steps.ask.output.values }}"),
  ];
  const loop = await mind.activeLoop(nodes, { budget: { max_open_cases: 10 } });
  return { first, second, ask: async () => (await mind.start(loop)).steps[0] };
}

test("an answer to values that have changed since they were read is refused", async () => {
  const { first, second, ask } = await forTwo([{ name: "amount", type: "number", default: 80 }]);
  expect((await first.answer(await ask(), "approve", { revision: 1, values: { amount: 80 } })).card.revision).toBe(1);
  const card = await ask();
  expect((await first.answer(card, "approve", { revision: 1, values: { amount: 600 } })).card.revision).toBe(2);
  expect(expectRefusal(await second.tryAnswer(card, "approve", { revision: 1 }), 409, "card_changed").revision).toBe(2);
  expect((await second.answer(card, "approve", { revision: 2 })).case.output).toEqual({ amount: 600 });
});

test("an emptied field stays empty, whatever its default, and voids the approval before it", async () => {
  const { first, second, ask } = await forTwo([
    { name: "bonus", type: "number", default: 5 },
    { name: "memo", type: "string" },
  ]);
  const card = await ask();
  await first.answer(card, "approve", { values: { memo: "Urgent" } });
  const emptied = { bonus: null, memo: null };
  expect((await second.answer(card, "approve", { values: emptied })).card.answers).toMatchObject([
    { voided: true },
    { values: emptied },
  ]);
  expect((await first.answer(card, "approve")).case.output).toEqual(emptied);
});

test("the cards that someone has approved take no place in their inbox", async () => {
  const { first, ask } = await forTwo([]);
  for (const _ of [1, 2, 3]) await first.answer(await ask(), "approve");
  const { card_id } = await ask();
  expect(await first.call("get_inbox", { limit: 2 })).toMatchObject({ count: 1, cards: [{ card_id }] });
  expect((await first.call("get_inbox", { everyone: true })).count).toBe(4);
});

test("after a demotion, a card says shadow wherever it is read, and once it is answered", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question(), question()]);
  const started = await mind.start(loop);
  const card = await mind.untilCard((await mind.owner.answer(started.steps[0], "approve")).case);
  await mind.owner.act("loop_demote", loop.loop_id);
  const read = () => mind.owner.call("get_card", { card_id: card.card_id });
  const views = [
    await read(),
    (await mind.owner.call("get_inbox")).cards[0],
    (await mind.owner.answer(card, "approve")).card,
  ];
  await mind.owner.act("loop_activate", loop.loop_id);
  expect([card, ...views].map(({ rollout }) => rollout)).toEqual(["active", "shadow", "shadow", "shadow"]);
  expect((await mind.owner.list("list_cards")).map(({ rollout }) => rollout)).toEqual(["shadow", "active"]);
});

test("changing the ticks of a batch voids earlier approvals, and a row that it lacks is refused", async () => {
  const mind = await gateway.newMind();
  const other = await mind.addPerson("member");
  const pick = { items: [10, 20, 30], label: "Pay {{ item }}" };
  const ask = question({ id: "q", pick, audience: ["owner", other.email], approvals: 2 });
  const loop = await mind.activeLoop([ask, complete("{{ steps.q.output.picked }}")]);
  const started = await mind.start(loop);
  const { card_id } = await mind.untilCard(loop);
  const approve = (who, more) => who.attempt("answer_card", { card_id, decision: "approve", ...more });
  expectRefusal(await approve(mind.owner, { picked: [3] }), 422, "invalid");
  expect((await approve(mind.owner)).body.card.revision).toBe(1);
  expect((await approve(other, { picked: [2, 0, 2] })).body.card).toMatchObject({
    revision: 2,
    answers: [{ voided: true }, { picked: [0, 2] }],
  });
  expectRefusal(await approve(mind.owner, { revision: 1 }), 409, "card_changed");
  await approve(mind.owner, { revision: 2, picked: [0, 2] });
  expect((await mind.untilEnded(started)).output).toEqual([10, 30]);
});
