import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { approvedRevision, tokenSender } from "../support/revisions";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { allow, complete, equals, invoke, question, stepStatuses } from "../support/specs";

const gateway = useGateway();
const retry = async (mind, { case_id }) => (await mind.owner.act("case_retry", case_id)).case;
const tryRetry = (mind, { case_id }) => mind.owner.tryAct("case_retry", case_id);
const roomy = { ...allow("irreversible"), budget: { max_open_cases: 5, max_spend_usd: 1 } };
const [refund, mail] = [invoke("refund", { amount: 5 }), invoke("mail", {})];

/** Its actions `refund` and `mail` answer 400 while `broken` names them. */
async function shopWith(...brokenAtFirst) {
  const mind = await gateway.newMind();
  const broken = new Set(brokenAtFirst);
  const shop = await connectService(mind, ({ body }) => [broken.has(body.action_id) ? 400 : 200, {}]);
  for (const id of ["refund", "mail"]) await shop.donate(id, "irreversible");
  return { mind, broken, sent: () => shop.seen.map(({ body }) => body.action_id) };
}

test("a fixed revision takes over the answers, model results and changes of the case that failed", async () => {
  const { mind, sent } = await shopWith();
  const model = await connectModel(mind, () => [200, chatCompletion("fine")]);
  const start = [question(), { node: "model", prompt: "Check it." }, refund];
  const inputs = [{ name: "kept", type: "number" }];
  const v1 = await mind.activeLoop([...start, equals(1, 2)], {
    ...roomy,
    inputs: [...inputs, { name: "gone", type: "string" }],
  });
  const first = await mind.start(v1, { kept: 1, gone: "x" });
  expectRefusal(await tryRetry(mind, first), 409, "case_open");
  await mind.owner.answer(await mind.untilCard(v1), "approve");
  expect((await mind.untilEnded(first)).status).toBe("failed");
  expectRefusal(await tryRetry({ owner: await mind.addPerson("member") }, first), 403, "not_yours");

  const v2 = await approvedRevision(mind, v1, { nodes: [...start, mail], inputs });
  expect((await mind.untilEnded(await retry(mind, first))).loop_id).toBe(v1.loop_id);
  await mind.owner.act("loop_activate", v2.loop_id);
  const fixed = await mind.untilEnded(await retry(mind, first));
  expect(fixed).toMatchObject({ status: "completed", loop_id: v2.loop_id, retry_of: first.case_id, spend_usd: 0 });
  expect([fixed.inputs, fixed.trigger]).toEqual([{ kept: 1 }, first.trigger]);
  expect(fixed.steps.map(({ reused }) => reused)).toEqual([true, true, true, undefined]);
  expect([sent(), model.seen.length]).toEqual([["refund", "mail"], 1]);
});

test("whichever attempt is retried, and however often, nothing is sent twice", async () => {
  const { mind, broken, sent } = await shopWith("refund", "mail");
  const loop = await mind.activeLoop([refund, mail], roomy);
  const first = await mind.run(loop);
  broken.delete("refund");
  const second = await mind.untilEnded(await retry(mind, first));
  broken.delete("mail");
  for (const attempt of [first, second, first]) {
    expect((await mind.untilEnded(await retry(mind, attempt))).status).toBe("completed");
  }
  expect(sent()).toEqual(["refund", "refund", "mail", "mail"]);
});

test("of two retries at once one runs, and a repeated request gets the same case", async () => {
  const { mind, broken } = await shopWith("refund");
  const first = await mind.run(await mind.activeLoop([refund, question()], roomy));
  broken.clear();
  const send = (key) =>
    mind.owner.attempt("act", { action: "case_retry", item_id: first.case_id }, { "idempotency-key": key });
  const replies = await Promise.all(["a", "b"].map(send));
  const winner = replies.findIndex(({ status }) => status === 200);
  const { case_id } = replies[winner].body.case;
  expect(expectRefusal(replies[1 - winner], 409, "case_open").case_id).toBe(case_id);
  expect((await send("ab"[winner])).body.case.case_id).toBe(case_id);
});

test("a call whose outcome was unknown goes to a person first", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, (_request, response) => void response.destroy());
  await shop.donate("refund", "irreversible");
  const loop = await mind.activeLoop([refund], roomy);
  const first = await mind.start(loop);
  await mind.untilCard(loop);
  await mind.owner.act("case_cancel", first.case_id);
  const second = await retry(mind, first);
  const card = await mind.untilCard(loop);
  expect([card.kind, card.case_id]).toEqual(["uncertain", second.case_id]);
  await mind.owner.answer(card, "done");
  expect([(await mind.untilEnded(second)).status, shop.seen.length]).toEqual(["completed", 1]);
});

test("a case that an agent started keeps its cards, through every retry", async () => {
  const { mind, sent } = await shopWith();
  const loop = await mind.activeLoop([refund], roomy);
  let attempt = await mind.agent.call("start_case", { loop_id: loop.loop_id });
  for (const _round of [1, 2]) {
    await mind.owner.act("case_cancel", attempt.case_id);
    attempt = await retry(mind, attempt);
    expect(await mind.untilCard(loop)).toMatchObject({ kind: "action", case_id: attempt.case_id });
  }
  expect(sent()).toEqual([]);
});

test("a shadow case's answers are asked again, and its held calls are made", async () => {
  const { mind, sent } = await shopWith();
  const loop = await mind.shadowLoop([question(), refund], roomy);
  const rehearsal = await mind.start(loop);
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  await mind.owner.act("loop_activate", loop.loop_id);
  const real = await retry(mind, rehearsal);
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  expect([stepStatuses(await mind.untilEnded(real)), sent()]).toEqual([["succeeded", "succeeded"], ["refund"]]);
});

test.each([
  ["delivery", { webhook: {} }, async (mind, loop) => (await tokenSender(mind, loop))({})],
  ["slot", { cron: "0 0 * * *" }, (_mind, loop) => gateway.travel(Date.parse(loop.next_runs[0]))],
])("retrying the shadow copy of a %s does not repeat what the active revision did", async (_kind, trigger, fire) => {
  const { mind, sent } = await shopWith();
  const v1 = await mind.activeLoop([refund], { ...roomy, trigger });
  const v2 = await approvedRevision(mind, v1);
  await fire(mind, v2);
  const [[real], [copy]] = [await mind.cases(v1), await mind.cases(v2)];
  await mind.untilEnded(real);
  expect(await mind.untilEnded(await retry(mind, copy))).toMatchObject({ rollout: "active", retry_of: real.case_id });
  expect(sent()).toEqual(["refund"]);
});

test("a shadow copy is not retried while its delivery waits for the active revision", async () => {
  const { mind } = await shopWith("refund");
  const v1 = await mind.activeLoop([refund], { ...roomy, trigger: { webhook: {} } });
  const v2 = await approvedRevision(mind, v1);
  await mind.run(v1);
  expect((await (await tokenSender(mind, v1))({})).body.result).toBe("queued");
  expectRefusal(await tryRetry(mind, (await mind.cases(v2))[0]), 409, "invalid_transition");
});

test("a retry passes admission: at a cap of one, it and a slot and ten starts make one case", async () => {
  const mind = await gateway.newMind();
  const peer = await gateway.addPeer();
  const loop = await mind.shadowLoop([question({ timeout: "2d" }), complete()], { trigger: { cron: "0 0 * * *" } });
  const first = await mind.start(loop);
  await mind.owner.act("case_cancel", first.case_id);
  gateway.clock.set(Date.parse(loop.next_runs[0]));
  const callers = [mind.owner, client(peer.url, mind.owner.key)];
  await Promise.all([
    tryRetry(mind, first),
    peer.sweep(),
    ...Array.from({ length: 10 }, (_, n) => callers[n % 2].attempt("start_case", { loop_id: loop.loop_id })),
  ]);
  await peer.stop();
  expect(await mind.cases(loop)).toHaveLength(2);
  expectRefusal(await tryRetry(mind, first), 409, "at_capacity");
  await mind.owner.act("loop_pause", loop.loop_id);
  expectRefusal(await tryRetry(mind, first), 409, "not_approved");
});

test("a change whose args have drifted waits beside the earlier one, which can stand in for it", async () => {
  const { mind, broken, sent } = await shopWith("mail");
  const loop = await mind.activeLoop([invoke("refund", { reference: "{{ case.id }}" }), mail], roomy);
  const first = await mind.run(loop);
  broken.clear();
  const second = await retry(mind, first);
  const card = await mind.untilCard(loop);
  expect(card).toMatchObject({
    options: ["approve", "reject", "done"],
    args: { reference: second.case_id },
    details: { earlier: { outcome: "succeeded", args: { reference: first.case_id } } },
  });
  await mind.owner.answer(card, "done");
  expect([(await mind.untilEnded(second)).status, sent()]).toEqual(["completed", ["refund", "mail", "mail"]]);
});

test("a lost reply is given by whoever settles the call, and a retry can ask everything again", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind, (_request, response) => void response.destroy());
  await shop.donate("refund", "irreversible");
  const loop = await mind.activeLoop([question(), refund, complete("{{ steps.n2.output.id }}")], roomy);
  const first = await mind.start(loop);
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  const { card_id } = await mind.untilCard(loop);
  const answer = (decision) => mind.owner.attempt("answer_card", { card_id, decision, output: { id: "r-1" } });
  expectRefusal(await answer("retry"), 422, "invalid");
  expect((await answer("done")).body.case.output).toBe("r-1");

  const second = (await mind.owner.act("case_retry", first.case_id, { ask_again: true })).case;
  expect(second.status).toBe("waiting");
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  expect([(await mind.untilEnded(second)).output, shop.seen.length]).toEqual(["r-1", 1]);
});
