import { beforeAll, expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { approvedRevision, firingLog, outputsAtRest, tokenSender } from "../support/revisions";
import { complete, equals, question } from "../support/specs";

const gateway = useGateway();
beforeAll(() => gateway.clock.freeze());

const byOrder = { key: "{{ trigger.body.order }}" };
const asking = [question({ question: "{{ trigger.body.name }}" }), complete("{{ trigger.body.name }}")];
const untilResolved = {
  node: "wait_event",
  id: "end",
  match: "{{ event.body.resolved }}",
  timeout: "10m",
  on_timeout: { complete: "None came" },
};
const alerting = [untilResolved, complete("{{ steps.end.output.body.name }}")];
const firing = { ...byOrder, filter: "{{ !has(trigger.body.resolved) }}" };

async function keyed(nodes, webhook = byOrder, max_open_cases = 10) {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop(nodes, { trigger: { webhook }, budget: { max_open_cases } });
  const sender = await tokenSender(mind, loop);
  const send = async (order, name, more) => {
    const { body } = await sender({ order, name, ...more });
    return body.reason ?? body.result;
  };
  const asked = async (of = loop) => (await mind.openCards(of)).map((card) => card.question).sort();
  const approve = async (name, of = loop) => {
    const card = await eventually(name, async () => (await mind.openCards(of)).find((each) => each.question === name));
    await mind.owner.call("answer_card", { card_id: card.card_id, decision: "approve" });
  };
  const untilListening = () =>
    eventually("the cases to have seen the queue", async () => {
      const due = { loop_id: loop.loop_id, wake_at: { lte: new Date(gateway.clock.now()) } };
      return (await gateway.services().db.case.count({ where: due })) === 0;
    });
  return { mind, loop, send, asked, approve, untilListening };
}

test("deliveries with one key go one at a time and in order, while other keys and those with none pass", async () => {
  const { mind, loop, send, asked, approve } = await keyed(asking);
  const receipts = [];
  for (const [order, name] of [
    [7, "a"],
    ["7", "b"],
    [7, "c"],
    [8, "d"],
    ["", "e"],
    [undefined, "f"],
    ["", "g"],
  ])
    receipts.push(await send(order, name));
  expect(receipts).toEqual(["started", "key_in_use", "key_in_use", "started", "started", "started", "started"]);
  expect(await asked()).toEqual(["a", "d", "e", "f", "g"]);
  for (const name of "abcdefg") await approve(name);
  expect(await outputsAtRest(mind, loop)).toEqual([..."adefgbc"]);
});

test("a burst over a few keys keeps each key's cases apart and in the order of their firings", async () => {
  const { mind, loop, send } = await keyed(
    [
      { node: "wait_event", match: false, timeout: "1s", on_timeout: { continue: true } },
      complete("{{ trigger.body.order }}"),
    ],
    byOrder,
    3,
  );
  await Promise.all(Array.from({ length: 24 }, (_, n) => send(n % 4, `n${n}`)));
  const { db } = gateway.services();
  await eventually("every case to end", async () => {
    const open = await db.case.findMany({
      where: { loop_id: loop.loop_id, ended_at: null },
      select: { delivery_key: true },
    });
    expect(new Set(open.map((each) => each.delivery_key)).size).toBe(open.length);
    await gateway.travel("1s");
    return (await mind.cases(loop)).filter((each) => each.ended_at).length === 24;
  });
  const cases = new Map((await mind.cases(loop)).map((each) => [each.case_id, each]));
  const inOrder = (await mind.firings(loop)).reverse().map(({ case_id }) => cases.get(case_id));
  for (const key of [0, 1, 2, 3]) {
    const starts = inOrder.filter(({ output }) => output === key).map((each) => each.started_at);
    expect(starts).toEqual([...new Set(starts)].sort());
  }
  expect(await mind.loop(loop)).toMatchObject({ open_cases: 0, queued_deliveries: 0 });
});

test("a waiting case takes its delivery although the loop is full and paused, and a repeat of it is one", async () => {
  const { mind, loop, send, untilListening } = await keyed(alerting, { ...firing, id: "{{ trigger.body.name }}" }, 1);
  expect([await send(1, "fires"), await send(2, "no room"), await send(3, "stray", { resolved: true })]).toEqual([
    "started",
    "queued",
    "filtered",
  ]);
  await mind.owner.act("loop_pause", loop.loop_id);
  await untilListening();
  expect(await send(1, "not yet", { resolved: false })).toBe("key_in_use");
  expect([await send(1, "over", { resolved: true }), await send(1, "over", { resolved: true })]).toEqual([
    "taken",
    "repeat",
  ]);
  expect(await send(2, "before its case", { resolved: true })).toBe("key_in_use");
  await mind.owner.act("loop_resume", loop.loop_id);
  expect(await outputsAtRest(mind, loop)).toEqual(["over", "before its case"]);
  expect(await firingLog(mind, loop)).toEqual([
    "started 1",
    "started 1",
    "filtered 1",
    "filtered 1",
    "taken 1",
    "taken 1",
  ]);
});

test("a step finds the oldest match behind many that are none, and otherwise times out", async () => {
  const { mind, loop, send, approve, untilListening } = await keyed([asking[0], ...alerting], firing);
  for (const order of [1, 2]) await send(order, `case ${order}`);
  await Promise.all(Array.from({ length: 40 }, () => send(1, "no", { resolved: false })));
  for (const name of ["first", "second"]) await send(1, name, { resolved: true });
  for (const order of [1, 2]) await approve(`case ${order}`);
  await untilListening();
  await gateway.travel("10m");
  expect(await outputsAtRest(mind, loop)).toEqual(["first", null]);
});

test("a key holds across a hand-over, also for the queue, and shadow keeps apart", async () => {
  const { mind, loop: v1, send, asked, approve } = await keyed(asking);
  await send(1, "old");
  const v2 = await approvedRevision(mind, v1, { purpose: "Another." });
  expect([await send(1, "queued"), await asked(v2)]).toEqual(["key_in_use", ["queued"]]);
  await mind.owner.call("act", { action: "loop_activate", item_id: v2.loop_id, cancel_open_cases: true });
  await send(1, "last");
  await send(2, "other");
  await approve("other", v2);
  expect(await asked(v2)).toEqual([]);
  await approve("old", v1);
  for (const name of ["queued", "last"]) await approve(name, v2);
  expect(await outputsAtRest(mind, v2)).toEqual([null, "other", "queued", "last"]);
});

test("a revision that adds a key applies it to the queue that it takes over", async () => {
  const { mind, loop: v1, send, asked, approve } = await keyed(asking, {});
  await mind.owner.act("loop_pause", v1.loop_id);
  for (const [order, name] of [
    [1, "a"],
    [1, "b"],
    [2, "c"],
  ])
    await send(order, name);
  const v2 = await approvedRevision(mind, v1, { trigger: { webhook: byOrder } });
  await mind.owner.act("loop_activate", v2.loop_id);
  await approve("c", v2);
  expect(await asked(v2)).toEqual(["a"]);
  for (const name of "ab") await approve(name, v2);
  expect(await outputsAtRest(mind, v2)).toEqual([..."acb"]);
});

test("a retry waits for its key", async () => {
  const { mind, loop, send, approve } = await keyed([equals("{{ trigger.body.name }}", "good"), ...asking]);
  await send(1, "bad");
  await mind.owner.act("loop_end_backoff", loop.loop_id);
  await send(1, "good");
  const retry = async () =>
    mind.owner.attempt("act", { action: "case_retry", item_id: (await mind.cases(loop)).at(-1).case_id });
  expectRefusal(await retry(), 409, "case_open");
  await approve("good");
  expect((await retry()).status).toBe(200);
});
