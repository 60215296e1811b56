import { expect, test } from "vitest";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectMailbox } from "../support/mailbox";
import { escalation } from "../support/notifications";
import { complete, equals, question } from "../support/specs";

const gateway = useGateway({ LOOPGATE_RETENTION: "2d" });
const db = () => gateway.services().db;

test("an ended case goes with its steps, cards, firing and the gateway's events, and not before its time", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question({ timeout: "5d" }), complete("{{ case.previous_started_at }}")]);
  const { case_id, started_at } = await mind.start(loop);
  await gateway.travel("1d");
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  await gateway.travel("47h");
  expect([(await mind.cases(loop)).length, (await mind.firings(loop)).length]).toEqual([1, 1]);

  await gateway.travel("2h");
  expectRefusal(await mind.owner.attempt("find_case", { case_id }), 404, "not_found");
  expect([await mind.firings(loop), await mind.owner.list("list_cards")]).toEqual([[], []]);
  expect(await db().step.count({ where: { case_id } })).toBe(0);
  const events = await mind.owner.list("list_events", { case_id });
  expect(events.map(({ type }) => type)).toEqual(["card.answered", "case.started"]);
  expect((await mind.owner.call("get_monitor", { range: "7d" })).totals.completed).toBe(1);

  await mind.start(loop);
  expect((await mind.owner.answer(await mind.untilCard(loop), "approve")).case.output).toBe(started_at);
});

test("a regression outlives its case, and still judges a revision", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([equals(1, 1)], {}, "Sums");
  const { case_id } = await mind.run(loop);
  await mind.owner.call("pin_regression", { loop_id: loop.loop_id, case_id, name: "Adds up" });
  await gateway.travel("3d");
  expect(await mind.cases(loop)).toEqual([]);
  const revision = await mind.propose([equals(1, 2)], { version: 2, supersedes: loop.loop_id }, "Sums");
  const { replay } = await mind.owner.act("loop_replay", revision.loop_id);
  expect(replay).toMatchObject({ passed: false, regressions: [{ verdict: "different" }], history: [] });
});

test("a queued delivery outlasts retention, and a repeat of it is known for a week", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete()], { trigger: { webhook: { verify: "token" } } });
  const { url, secret } = await mind.owner.call("get_webhook", { loop_id: loop.loop_id });
  const send = () => client(url, secret).http("POST", "", {}, { "idempotency-key": "order-1" });
  await mind.owner.act("loop_pause", loop.loop_id);
  await send();
  await gateway.travel("6d");
  await send();
  expect(await mind.firings(loop)).toMatchObject([{ result: "queued" }]);
  await gateway.travel("2d");
  expect(await db().delivery.count({ where: { lineage_id: loop.lineage_id } })).toBe(0);
  await mind.owner.act("loop_resume", loop.loop_id);
  await gateway.sweep();
  expect(await mind.cases(loop)).toMatchObject([{ status: "completed" }]);
});

test("a case that is open, or whose escalation is, stays until that is settled", async () => {
  const mind = await gateway.newMind();
  const [asking, escalating] = [
    await mind.activeLoop([question({ timeout: "6d" })]),
    await mind.activeLoop([escalation]),
  ];
  await mind.start(asking);
  await mind.run(escalating);
  await gateway.travel("3d");
  for (const loop of [asking, escalating]) {
    expect([(await mind.cases(loop)).length, (await mind.firings(loop)).length]).toEqual([1, 1]);
  }
  await mind.owner.answer(await mind.untilCard(escalating), "resolve");
  await gateway.sweep();
  expect([await mind.cases(escalating), await mind.firings(escalating)]).toEqual([[], []]);
});

test("a backlog of many batches is cleared, past a batch of cases that must stay", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete()]);
  const { case_id } = await mind.run(loop);
  await db().$executeRaw`
    WITH copies AS (
      INSERT INTO cases SELECT (json_populate_record(c, json_build_object('id', lpad(to_hex(n), 32, '0'),
        'score_at', CASE WHEN n <= 1100 THEN '2100-01-01' END))).*
      FROM cases c, generate_series(1, 3300) n WHERE id = ${case_id}::uuid RETURNING *),
    told AS (INSERT INTO events (mind_id, at, type, loop_id, data) SELECT mind_id, ended_at, 'case.ended', loop_id, '{}' FROM copies)
    INSERT INTO firings (loop_id, seq, source, due_at, last_due_at, result, count, case_id)
    SELECT loop_id, 1 + row_number() OVER (ORDER BY id), 'manual', started_at, started_at, 'started', 1, id FROM copies`;
  await gateway.travel("3d");
  const where = { loop_id: loop.loop_id };
  expect([await db().case.count({ where }), await db().firing.count({ where })]).toEqual([1100, 1100]);
  expect(await db().event.count({ where: { ...where, type: "case.ended" } })).toBe(0);
});

test("sent messages, old spend and old rollups go", async () => {
  const mind = await gateway.newMind();
  await connectMailbox(mind);
  await mind.owner.call("test_notification", { channel: "email" });
  const loop = await mind.activeLoop([complete()]);
  await mind.run(loop);
  await db().dailySpend.create({
    data: { lineage_id: loop.lineage_id, day: new Date(gateway.clock.now()), micros: 5 },
  });
  const left = async () => [
    await db().notification.count({ where: { mind_id: mind.mind_id, topic: "test" } }),
    await db().dailySpend.count({ where: { lineage_id: loop.lineage_id } }),
    await db().rollup.count({ where: { subject_id: loop.loop_id } }),
  ];
  await gateway.sweep();
  expect(await left()).toEqual([1, 1, 2]);
  await gateway.travel("4d");
  expect(await left()).toEqual([0, 0, 1]);
  await gateway.travel("30d");
  expect(await left()).toEqual([0, 0, 0]);
});
