import { beforeAll, describe, expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { approvedRevision, firingLog, outputsAtRest, tokenSender } from "../support/revisions";
import { connectService } from "../support/service";
import { allow, complete, invoke, question } from "../support/specs";

const gateway = useGateway();
beforeAll(() => gateway.clock.freeze());

async function acts(mind, ...steps) {
  for (const [action, { loop_id }] of steps) await mind.owner.act(`loop_${action}`, loop_id);
}

describe("deliveries", () => {
  async function sideBySide(changes) {
    const mind = await gateway.newMind();
    const shop = await connectService(mind);
    await shop.donate("refund", "irreversible");
    const nodes = [invoke("refund", { n: "{{ trigger.body.n }}" }), complete("{{ trigger.body.n }}")];
    const v1 = await mind.activeLoop(nodes, { trigger: { webhook: {} }, ...allow("irreversible") });
    const v2 = await approvedRevision(mind, v1, changes);
    const send = await tokenSender(mind, v1);
    const deliver = async (...numbers) => {
      for (const n of numbers) expect((await send({ n }, { "idempotency-key": `d${n}` })).status).toBe(202);
    };
    return { mind, v1, v2, deliver, refunded: () => shop.seen.map(({ body }) => body.args.n) };
  }

  test.each([
    ["stays active", []],
    ["is demoted", ["demote"]],
    ["is retired", ["retire"]],
  ])("a paused revision acts on none of its copies, when the predecessor that handled them %s", async (_how, moves) => {
    const { mind, v1, v2, deliver, refunded } = await sideBySide();
    await acts(mind, ["pause", v2]);
    await deliver(1, 2);
    await outputsAtRest(mind, v1);
    await acts(mind, ...moves.map((move) => [move, v1]), ["activate", v2], ["resume", v2]);
    await deliver(1, 3);
    expect([await outputsAtRest(mind, v2), refunded()]).toEqual([[3], [1, 2, 3]]);
    expect(await firingLog(mind, v2)).toEqual(["handed_over 1", "handed_over 1", "started 1"]);
  });

  test.each([
    ["active", []],
    ["demoted", ["demote"]],
  ])("the queue of a predecessor that is %s is acted on once, in order, rehearsed or not", async (_how, moves) => {
    const { mind, v1, v2, deliver, refunded } = await sideBySide();
    await acts(mind, ["pause", v1]);
    await deliver(1);
    await acts(mind, ["pause", v2]);
    await deliver(2);
    await acts(mind, ...moves.map((move) => [move, v1]), ["activate", v2]);
    await deliver(3);
    await acts(mind, ["resume", v2]);
    expect([await outputsAtRest(mind, v2), refunded()]).toEqual([
      [1, 1, 2, 3],
      [1, 2, 3],
    ]);
    expect(await mind.loop(v1)).toMatchObject({ status: "retired", queued_deliveries: 0 });
  });

  test("one that is handed over must pass the successor's filter", async () => {
    const trigger = { webhook: { filter: "{{ trigger.body.n < 100 }}" } };
    const { mind, v1, v2, deliver, refunded } = await sideBySide({ trigger });
    await acts(mind, ["pause", v1]);
    await deliver(500, 5);
    await acts(mind, ["activate", v2]);
    await outputsAtRest(mind, v2);
    expect(refunded()).toEqual([5]);
  });

  test("a revision takes over a paused shadow loop's queue when it is approved, and starts paused", async () => {
    const { mind, v1, v2, deliver, refunded } = await sideBySide();
    await acts(mind, ["pause", v1], ["pause", v2]);
    await deliver(1, 2);
    await acts(mind, ["demote", v1]);
    const v3 = await approvedRevision(mind, v2);
    expect(v3).toMatchObject({ status: "paused", paused_reason: "deliveries_waiting", queued_deliveries: 2 });
    await deliver(2, 3);
    await acts(mind, ["activate", v3], ["resume", v3]);
    await outputsAtRest(mind, v3);
    expect(refunded()).toEqual([1, 2, 3]);
  });

  test("one that was dropped unhandled can be sent again, once, and one that was acted on cannot", async () => {
    const { mind, v1, v2, deliver, refunded } = await sideBySide();
    await deliver(1);
    await outputsAtRest(mind, v1);
    await acts(mind, ["pause", v1]);
    await deliver(2);
    await outputsAtRest(mind, v2);
    await acts(mind, ["retire", v1], ["activate", v2]);
    await deliver(1, 2, 2);
    await outputsAtRest(mind, v2);
    expect(refunded()).toEqual([1, 2]);
  });

  test("the owner can end the backoff that one bad delivery has put the others in", async () => {
    const mind = await gateway.newMind();
    const loop = await mind.activeLoop([complete("{{ trigger.body.n }}")], { trigger: { webhook: {} } });
    const send = await tokenSender(mind, loop);
    await send({});
    expect((await send({ n: 1 })).body.result).toBe("queued");
    expect((await mind.owner.act("loop_end_backoff", loop.loop_id)).changed).toBe(true);
    expect(await outputsAtRest(mind, loop)).toEqual([null, 1]);
    expect((await mind.owner.act("loop_end_backoff", loop.loop_id)).changed).toBe(false);
  });

  test("none is lost or doubled while they race with the activation", async () => {
    const { mind, v2, deliver, refunded } = await sideBySide();
    const numbers = Array.from({ length: 24 }, (_, n) => n);
    const lanes = [0, 1, 2].map((lane) => deliver(...numbers.filter((n) => n % 3 === lane)));
    await Promise.all([...lanes, mind.owner.act("loop_activate", v2.loop_id, { cancel_open_cases: true })]);
    await outputsAtRest(mind, v2);
    expect(refunded().sort((a, b) => a - b)).toEqual(numbers);
  });
});

describe("a cron slot", () => {
  async function hourly() {
    const mind = await gateway.newMind();
    const v1 = await mind.activeLoop([complete()], { trigger: { cron: "0 * * * *" } });
    const v2 = await approvedRevision(mind, v1);
    const activeSlots = async () =>
      (await mind.owner.list("list_cases", { rollout: "active" })).map(({ trigger }) => trigger.due_at).sort();
    return { mind, v1, v2, activeSlots };
  }

  test("that is due at the activation starts one active case", async () => {
    const { mind, v2, activeSlots } = await hourly();
    gateway.clock.set(Date.parse(v2.next_runs[0]));
    await Promise.all([acts(mind, ["activate", v2]), gateway.sweep()]);
    await gateway.travel("1h");
    expect(await activeSlots()).toEqual(v2.next_runs.slice(0, 2));
  });

  test.each(["pause", "demote", "retire"])("is not run again after the predecessor's %s", async (move) => {
    const { mind, v1, v2, activeSlots } = await hourly();
    await gateway.travel(Date.parse(v2.next_runs[0]));
    await acts(mind, [move, v1]);
    // As if no sweep had reached the successor yet: its slot falls due again just as the activation takes the lock.
    const { db, pool } = gateway.services();
    const blocker = await pool.connect();
    await blocker.query(`BEGIN; SELECT FROM lineages WHERE id = '${v1.lineage_id}' FOR UPDATE`);
    const activation = acts(mind, ["activate", v2]);
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    await eventually("the activation to wait", async () => (await pool.query(waiting)).rowCount);
    await db.loop.update({ where: { id: v2.loop_id }, data: { next_slot_at: v2.next_runs[0] } });
    await blocker.query("ROLLBACK");
    blocker.release();
    await activation;
    await gateway.sweep();
    await gateway.travel("1h");
    expect(await activeSlots()).toEqual(v2.next_runs.slice(0, 2));
    expect(await firingLog(mind, v2)).toContain("handed_over 1");
  });
});

test("a predecessor's open case ends under its own spec, and holds a place until then", async () => {
  const mind = await gateway.newMind();
  const v1 = await mind.activeLoop([question(), complete("old")], { trigger: { webhook: {} } });
  const open = await mind.start(v1);
  const v2 = await approvedRevision(mind, v1, { nodes: [complete("new")] });
  expect((await mind.run(v2)).rollout).toBe("shadow");
  await acts(mind, ["activate", v2]);
  expectRefusal(await mind.tryStart(v2), 409, "at_capacity");
  expectRefusal(await mind.tryStart(v1), 409, "not_approved");
  expect((await (await tokenSender(mind, v2))({})).body.result).toBe("queued");
  await mind.owner.answer(await mind.untilCard(v1), "approve");
  expect([(await mind.untilEnded(open)).output, await outputsAtRest(mind, v2)]).toEqual(["old", ["new", "new"]]);
});

test("demoting the successor also holds what its predecessor's open case would still change", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  const v1 = await mind.activeLoop([question(), invoke("http.send", { connection: "shop" })], allow("irreversible"));
  const open = await mind.start(v1);
  const v2 = await approvedRevision(mind, v1);
  await acts(mind, ["activate", v2], ["demote", v2]);
  await mind.owner.answer(await mind.untilCard(v1), "approve");
  expect([(await mind.untilEnded(open)).steps[1].status, shop.seen]).toEqual(["held", []]);
});
