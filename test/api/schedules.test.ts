import { beforeAll, expect, test } from "vitest";
import { eventually } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete, equals, question } from "../support/specs";

const gateway = useGateway();
const [MINUTE, HOUR] = [60_000, 3_600_000];
beforeAll(() => gateway.clock.freeze());

const dueTimes = async (mind, loop) =>
  (await mind.cases(loop)).map(({ trigger }) => Date.parse(trigger.due_at)).reverse();
const offsets = async (mind, loop, unit) =>
  (await dueTimes(mind, loop)).map((at) => (at - Date.parse(loop.approved_at)) / unit);
const firings = async (mind, loop) =>
  (await mind.firings(loop)).map(({ result, reason, count }) => `${reason ?? result} ${count}`).reverse();

async function scheduled(trigger, nodes = [complete()]) {
  const mind = await gateway.newMind();
  return { mind, loop: await mind.shadowLoop(nodes, { trigger }) };
}

test("a slot starts one case, and not before its time", async () => {
  const { mind, loop } = await scheduled({ every: "5m" });
  await gateway.travel(gateway.clock.now() + 5 * MINUTE - 13);
  expect(await offsets(mind, loop, MINUTE)).toEqual([0]);
  await gateway.travel("13ms");
  await gateway.sweep();
  expect(await offsets(mind, loop, MINUTE)).toEqual([0, 5]);
});

test("a slot whose transaction dies is taken again, and jobs may be lost", async () => {
  const { mind, loop } = await scheduled({ every: "5m" });
  const { pool } = gateway.services();
  // Holding the table stops the commit after the slot was taken and before its case is written.
  const blocker = await pool.connect();
  await blocker.query("BEGIN; LOCK cases IN SHARE MODE");
  gateway.clock.set(gateway.clock.now() + 5 * MINUTE);
  const sweep = gateway.sweep();
  const kill =
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
  await eventually("a blocked writer", async () => (await pool.query(kill)).rowCount);
  await blocker.query("ROLLBACK");
  blocker.release();
  await sweep;
  await pool.query("DELETE FROM bullmq.job");
  await gateway.sweep();
  await gateway.travel("5m");
  expect(await offsets(mind, loop, MINUTE)).toEqual([0, 5, 10]);
});

test("four workers, one of them restarting, fire each of 20 slots once", async () => {
  const { mind, loop } = await scheduled({ every: "1m" });
  const workers = await Promise.all([1, 2, 3].map(() => gateway.addPeer({ LOOPGATE_ROLE: "worker" })));
  for (let slot = 1; slot < 20; slot += 1) {
    gateway.clock.set(gateway.clock.now() + MINUTE);
    await Promise.all([gateway.sweep(), workers[0].stop(), ...workers.slice(1).map((worker) => worker.sweep())]);
    workers[0] = await gateway.addPeer({ LOOPGATE_ROLE: "worker" });
  }
  await Promise.all(workers.map((worker) => worker.stop()));
  expect(await offsets(mind, loop, MINUTE)).toEqual([...Array(20).keys()]);
  expect(await mind.firings(loop)).toHaveLength(20);
});

test("restarts and a pause neither move nor repeat a daily slot", async () => {
  const { mind, loop } = await scheduled({ every: "24h" });
  for (let restart = 0; restart < 12; restart += 1) {
    await gateway.restart(() => gateway.clock.set(gateway.clock.now() + 6 * HOUR));
    await gateway.sweep();
    if (restart === 1) for (const act of ["loop_pause", "loop_resume"]) await mind.owner.act(act, loop.loop_id);
  }
  expect(await offsets(mind, loop, HOUR)).toEqual([0, 24, 48, 72]);
});

test("loops with one trigger each fire, and one whose schedule is broken stops no other", async () => {
  const trigger = { cron: "* * * * *", timezone: "Europe/Rome" };
  const [here, there] = [await scheduled(trigger), await scheduled(trigger)];
  const [twin, broken] = [
    await here.mind.shadowLoop([complete()], { trigger }),
    await here.mind.shadowLoop([complete()], { trigger }),
  ];
  await gateway
    .services()
    .pool.query("UPDATE loops SET spec = replace(spec::text, 'Europe/Rome', 'Mars/Base')::json WHERE id = $1", [
      broken.loop_id,
    ]);
  await gateway.restart();
  await gateway.travel("1m");
  expect([
    await firings(here.mind, here.loop),
    await firings(here.mind, twin),
    await firings(there.mind, there.loop),
  ]).toEqual(Array(3).fill(["started 1"]));
  expect(await here.mind.loop(broken)).toMatchObject({ status: "paused", paused_reason: "schedule_broken" });
});

test("after an outage only the latest slot runs, and the others are counted", async () => {
  const { mind, loop } = await scheduled({ every: "5m" });
  await gateway.restart(() => gateway.clock.set(gateway.clock.now() + 3 * HOUR + MINUTE));
  await gateway.sweep();
  expect(await firings(mind, loop)).toEqual(["started 1", "missed 35", "started 1"]);
  expect(await offsets(mind, loop, MINUTE)).toEqual([0, 180]);
});

test("a slot that passes while the loop is paused does not run on resume", async () => {
  const { mind, loop } = await scheduled({ every: "1w" });
  await mind.owner.act("loop_pause", loop.loop_id);
  await gateway.travel("8d");
  const resumed = (await mind.owner.act("loop_resume", loop.loop_id)).loop;
  await gateway.sweep();
  expect(await firings(mind, loop)).toEqual(["started 1"]);
  expect(Date.parse(resumed.next_runs[0]) - Date.parse(loop.approved_at)).toBe(14 * 24 * HOUR);
});

test("like skips in a row share one firing", async () => {
  const { mind, loop } = await scheduled({ every: "1m" }, [question()]);
  for (let slot = 0; slot < 3; slot += 1) await gateway.travel("1m");
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  for (let slot = 0; slot < 2; slot += 1) await gateway.travel("1m");
  expect(await firings(mind, loop)).toEqual(["started 1", "at_capacity 3", "started 1", "at_capacity 1"]);
});

test("backoff skips slots for twice as long each time, and a resume clears it", async () => {
  const { mind, loop } = await scheduled({ every: "20s" }, [equals(1, 2)]);
  for (let slot = 0; slot < 6; slot += 1) await gateway.travel("20s");
  expect(await firings(mind, loop)).toEqual([
    "started 1",
    "backoff 1",
    "started 1",
    "backoff 2",
    "started 1",
    "backoff 1",
  ]);
  await mind.owner.act("loop_pause", loop.loop_id);
  expect((await mind.owner.act("loop_resume", loop.loop_id)).loop).toMatchObject({
    consecutive_failures: 0,
    backoff_until: null,
  });
});

test("a fixed time in a repeated hour runs once, also over a restart in that hour", async () => {
  gateway.clock.set(Date.parse("2037-11-01T05:00:00Z"));
  const { mind, loop } = await scheduled({ cron: "30 1 * * *", timezone: "America/New_York" });
  await gateway.travel(Date.parse("2037-11-01T05:30:00Z"));
  await gateway.restart(() => gateway.clock.set(Date.parse("2037-11-01T06:10:00Z")));
  await gateway.travel(Date.parse("2037-11-01T07:00:00Z"));
  expect(await dueTimes(mind, loop)).toEqual([Date.parse("2037-11-01T05:30:00Z")]);
});
