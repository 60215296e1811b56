import { beforeAll, expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { tokenSender } from "../support/revisions";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { allow, complete, equals, invoke, question } from "../support/specs";

const gateway = useGateway();
beforeAll(() => gateway.clock.freeze());

async function monitorOf({ owner }, input = {}) {
  await gateway.sweep();
  return owner.call("get_monitor", input);
}

test("an idle Mind has every bucket of each range, all empty", async () => {
  const mind = await gateway.newMind();
  for (const [range, buckets] of Object.entries({ "1h": 60, "24h": 24, "7d": 28, "30d": 30 })) {
    const { series, bucket_seconds, totals, troubled_loops } = await monitorOf(mind, { range });
    expect(series).toHaveLength(buckets);
    const intoLast = gateway.clock.now() - Date.parse(series.at(-1).at);
    expect(intoLast >= 0 && intoLast < bucket_seconds * 1000).toBe(true);
    expect([totals.completed, totals.duration, troubled_loops]).toEqual([0, null, []]);
  }
});

test("outcomes, durations, answers, lateness and spend are counted, for the Mind and for each loop", async () => {
  const mind = await gateway.newMind();
  await connectModel(mind, () => [200, chatCompletion("Fine")]);
  const paid = await mind.activeLoop([{ node: "model", role: "fast", prompt: "Well?" }], {
    budget: { max_spend_usd: 1 },
  });
  const asking = await mind.activeLoop([question()]);
  await mind.run(paid);
  await mind.run(await mind.activeLoop([equals(1, 2)]));
  await mind.start(asking);
  await gateway.travel("10m");
  await mind.owner.answer(await mind.untilCard(asking), "reject");
  const nightly = await mind.shadowLoop([complete()], { trigger: { cron: "0 3 * * *" } });
  const hour = await monitorOf(mind, { range: "1h" });
  expect(hour.series.at(-1)).toMatchObject({ rejected: 1, completed: 0 });
  expect(hour.series.at(-11)).toMatchObject({ completed: 1, failed: 1, spend_usd: 0.0002 });

  await gateway.travel(Date.parse(nightly.next_runs[0]) + 1500);
  await mind.owner.act("loop_pause", nightly.loop_id);
  expect((await monitorOf(mind, { range: "7d" })).totals).toEqual({
    completed: 2,
    escalated: 0,
    rejected: 1,
    failed: 1,
    cancelled: 0,
    spend_usd: 0.0002,
    duration: { count: 4, mean_ms: 150_000, p50_ms: 0, p95_ms: 600_000, max_ms: 600_000 },
    time_to_answer: { count: 1, mean_ms: 600_000, p50_ms: 600_000, p95_ms: 600_000, max_ms: 600_000 },
    lateness: { count: 1, mean_ms: 1500, p50_ms: 1500, p95_ms: 1500, max_ms: 1500 },
  });
  const { totals } = await monitorOf(mind, { range: "7d", loop_id: asking.loop_id });
  expect(totals).toMatchObject({ rejected: 1, completed: 0, spend_usd: 0, lateness: null });
});

test("several workers count each case once", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([complete()]);
  const peer = await gateway.addPeer();
  for (let round = 0; round < 5; round += 1) {
    await Promise.all([peer.sweep(), gateway.sweep(), ...Array.from({ length: 10 }, () => mind.start(loop))]);
  }
  await peer.stop();
  expect((await monitorOf(mind)).totals.completed).toBe(50);
});

test("each loop in trouble is listed with its reason, until it is well again", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refund", "reversible");
  await mind.activeLoop([invoke("refund", {})], allow("irreversible"), "Paused");
  await shop.donate("refund", "irreversible");
  await mind.owner.act("loop_pause", (await mind.activeLoop([complete()], {}, "Paused by hand")).loop_id);
  await mind.activeLoop([complete()], {}, "Well");
  const failing = await mind.activeLoop([equals(1, 2, { on_fail: { fail: "The sums differ" } })], {}, "Failing");
  await mind.run(failing);
  const full = await mind.shadowLoop([question()], { trigger: { every: "10s" } }, "Full");
  for (let slot = 0; slot < 2; slot += 1) await gateway.travel("10s");

  const { troubled_loops, queues } = await monitorOf(mind);
  expect(troubled_loops.map(({ name, kind, reason }) => [name, kind, reason])).toEqual([
    ["Paused", "paused", expect.stringContaining("An action that it calls has changed")],
    ["Failing", "failing", expect.stringContaining("The sums differ")],
    ["Full", "at_capacity", expect.stringContaining("It skipped 2 runs")],
  ]);
  expect(queues).toMatchObject({ waiting_cases: 1, open_cards: 1, running_cases: 0 });
  expect(await monitorOf(mind, { loop_id: failing.loop_id })).toMatchObject({
    troubled_loops: [{ name: "Failing" }],
    queues: { waiting_cases: 0, open_cards: 0 },
  });
  await mind.owner.act("loop_retire", failing.loop_id);
  await mind.owner.act("loop_retire", full.loop_id, { cancel_open_cases: true });
  expect((await monitorOf(mind)).troubled_loops).toMatchObject([{ name: "Paused" }]);
});

test("a loop is listed under what holds it up now, and not for what is over", async () => {
  const mind = await gateway.newMind();
  const troubles = async () => (await monitorOf(mind)).troubled_loops.map(({ kind, reason }) => `${kind}: ${reason}`);
  const inputs = [{ name: "ok", type: "boolean", default: true }];
  const nodes = [equals("{{ inputs.ok }}", true), question({ timeout: "2d" })];
  const loop = await mind.activeLoop(nodes, { inputs, trigger: { cron: "0 * * * *" } });
  await mind.run(loop, { ok: false });
  await mind.start(loop);
  for (let slot = 0; slot < 2; slot += 1) await gateway.travel("1h");
  expect(await troubles()).toEqual([expect.stringMatching(/^at_capacity/)]);
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  expect(await troubles()).toEqual([]);
  await mind.owner.act("loop_retire", loop.loop_id);

  const sold = [equals(1, 2, { on_fail: { escalate: "Sold out" } })];
  const escalating = await mind.activeLoop(sold, { escalation: { max_open: 2 } });
  await mind.run(escalating);
  expect(await troubles()).toEqual([]);
  await mind.run(escalating);
  expect(await troubles()).toEqual(["escalating: Its last 2 cases all escalated. The last reason: Sold out"]);
  await mind.run(escalating);
  expect(await troubles()).toEqual([expect.stringMatching(/^failing: .*as many escalations open as it may/)]);
  await mind.owner.act("loop_retire", escalating.loop_id);

  const hooked = await mind.activeLoop([question()], { trigger: { webhook: {} } });
  const send = await tokenSender(mind, hooked);
  await Promise.all(Array.from({ length: 101 }, () => send({})));
  expect(await troubles()).toEqual([expect.stringMatching(/^at_capacity: 100 deliveries are queued/)]);
  await mind.owner.act("loop_pause", hooked.loop_id);
  expect(await troubles()).toEqual([expect.stringMatching(/^backlog: 100 deliveries are queued. It is paused/)]);
});

test("another Mind's loop is not found, and only the first admin sees the workers", async () => {
  const [mind, other] = [await gateway.newMind(), await gateway.newMind()];
  const { loop_id } = await other.propose([complete()]);
  expectRefusal(await mind.owner.attempt("get_monitor", { loop_id }), 404, "not_found");
  expect(await monitorOf(mind)).toMatchObject({ consuming: true, system: null });
  expect((await gateway.admin.call("get_monitor")).system).toMatchObject({ workers: [{ role: "all", status: "up" }] });
});

test("with no worker, a loop is overdue and the monitor says so", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.shadowLoop([question({ timeout: "1m" })], { trigger: { every: "1m" } });
  await gateway.sweep();
  await gateway.restart(() => Object.assign(gateway.env, { LOOPGATE_ROLE: "api" }));
  await gateway.travel("5m");
  expect(await monitorOf(mind)).toMatchObject({
    consuming: false,
    troubled_loops: [{ loop_id: loop.loop_id, kind: "overdue" }],
    queues: { overdue_deadlines: 1 },
  });
});
