import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { client, eventually, expectRefusal } from "../support/client";
import { withServer } from "../support/database";
import { newMind } from "../support/mind";
import { startRedis } from "../support/redis";
import { connectService } from "../support/service";
import { allow, invoke, question } from "../support/specs";
import { databaseForTest, gatewayForTest } from "./support";

const LAPSE_LEASES = "UPDATE calls SET lease_until = now() - interval '1 second' WHERE lease_until IS NOT NULL";

// With so long a timeout, only its lease can end the call of a dead worker.
const send = (path, more) => invoke("http.send", { connection: "shop", path }, { timeout: "10m", ...more });
const mayChange = { ...allow("irreversible"), budget: { max_open_cases: 20 } };
const paths = (shop) => shop.seen.map(({ url }) => url);

/** A service that keeps every reply back until `release`. */
async function holdingService(mind) {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = () => resolve([200, { ok: true }]);
  });
  const shop = await connectService(mind, () => released);
  return { ...shop, release, untilCalls: (count) => eventually("the calls", () => shop.seen.length >= count) };
}

test("with Redis flushed and then stopped, a queued case, one in a call and a waiting one all finish", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const gateway = await gatewayForTest({ ...(await databaseForTest()).settings, REDIS_URL: redis.url });
  const mind = await newMind(gateway);
  const shop = await holdingService(mind);
  const hooked = await mind.activeLoop([send("/refunds")], { ...allow("irreversible"), trigger: { webhook: {} } });
  const { url, secret } = await mind.owner.call("get_webhook", { loop_id: hooked.loop_id });
  for (const order of [1, 2]) await client(url, secret).http("POST", "", { order });
  await shop.untilCalls(1);
  expect((await mind.firings(hooked)).map(({ result }) => result)).toEqual(["queued", "started"]);
  const waiting = await mind.start(await mind.shadowLoop([question({ timeout: "3s" })]));

  await redis.command("FLUSHALL");
  await redis.stop();
  shop.release();
  await shop.untilCalls(2);
  for (const started of await mind.cases(hooked)) expect((await mind.untilEnded(started)).status).toBe("completed");
  expect((await mind.untilEnded(waiting)).status).toBe("escalated");

  await redis.start();
  await eventually("the queue", () => gateway.log().includes("the job queue is back"));
  expect(shop.seen).toHaveLength(2);
});

test("a worker that thaws after another took over has its result refused, and sends nothing more", async () => {
  const database = await databaseForTest();
  const [frozen, other] = await Promise.all([gatewayForTest(database.settings), gatewayForTest(database.settings)]);
  const mind = await newMind(other);
  const shop = await holdingService(mind);
  const loop = await mind.activeLoop([send("/refunds"), send("/receipts")], mayChange);
  // A process that has room makes the calls of the cases that it starts.
  const started = await client(frozen.url, mind.owner.key).call("start_case", { loop_id: loop.loop_id });
  await shop.untilCalls(1);

  void frozen.kill("SIGSTOP");
  onTestFinished(() => void frozen.kill("SIGCONT"));
  const card = await eventually("the takeover", async () => {
    await database.query(LAPSE_LEASES);
    return (await mind.openCards(loop))[0];
  });
  shop.release();
  void frozen.kill("SIGCONT");
  await eventually("the late result", async () =>
    (await mind.owner.list("list_events", { loop_id: loop.loop_id })).some(({ type }) => type === "case.late_result"),
  );
  expect(await mind.openCards(loop)).toEqual([{ ...card, kind: "uncertain" }]);
  expect(await mind.case(started)).toMatchObject({ status: "waiting", steps: [{ status: "waiting", attempts: 1 }] });

  await mind.owner.answer(card, "done");
  expect((await mind.untilEnded(started)).status).toBe("completed");
  expect(paths(shop)).toEqual(["/api/refunds", "/api/receipts"]);
});

test("after kill -9 in mid-mutation, a person is asked once a lease of under a minute has lapsed", async () => {
  const database = await databaseForTest();
  const gateway = await gatewayForTest(database.settings);
  const mind = await newMind(gateway);
  const shop = await holdingService(mind);
  const loop = await mind.activeLoop([send("/refunds")], mayChange);
  const started = await mind.start(loop);
  await shop.untilCalls(1);

  await gateway.kill("SIGKILL");
  // If the lease has more than this to run, no card comes.
  await database.query("UPDATE calls SET lease_until = lease_until - interval '30 seconds'");
  await gateway.start();
  const card = await mind.untilCard(loop);
  expect(card).toMatchObject({ kind: "uncertain", args: { path: "/refunds" } });
  expect(shop.seen).toHaveLength(1);

  shop.release();
  await mind.owner.answer(card, "retry");
  expect((await mind.untilEnded(started)).status).toBe("completed");
  expect(shop.seen.map(({ headers }) => headers["idempotency-key"])).toEqual(Array(2).fill(`${started.case_id}-0`));
});

test("when Postgres stops during recovery, the API answers 503, and then every case ends by itself", async () => {
  const postgres = await startPostgres({ fsync: "off" });
  onTestFinished(postgres.stop);
  const gateway = await gatewayForTest({ DATABASE_URL: postgres.url, LOOPGATE_SECRET: "a".repeat(64) });
  const mind = await newMind(gateway);
  const shop = await holdingService(mind);
  const labelling = send("/labels", { idempotent: true, retry: { max_attempts: 3, backoff: "10ms" } });
  const loop = await mind.activeLoop([labelling, send("/refunds")], mayChange);
  const started = await Promise.all(Array.from({ length: 10 }, () => mind.start(loop)));
  await shop.untilCalls(10);

  await gateway.kill("SIGKILL");
  await withServer(postgres.url, (server) => server.query(LAPSE_LEASES));
  await gateway.start();
  await shop.untilCalls(20);
  await postgres.crash();
  shop.release();
  // Its connections time out only after ten seconds, so an answer that waited for that would come too late.
  for (const [method, path] of [
    ["GET", "/v1/loops"],
    ["POST", `/v1/loops/${loop.loop_id}/cases`],
    ["POST", `/hooks/${loop.lineage_id}`],
  ]) {
    const headers = { authorization: `Bearer ${mind.owner.key}` };
    const reply = await fetch(gateway.url + path, { method, headers, signal: AbortSignal.timeout(8000) });
    expectRefusal({ status: reply.status, body: await reply.json() }, 503, "unavailable");
  }
  expect(await gateway.isReady()).toBe(false);

  await postgres.resume();
  await eventually("readiness", gateway.isReady);
  for (const one of started) expect((await mind.untilEnded(one)).status).toBe("completed");
  expect(paths(shop).slice(20)).toEqual(Array(10).fill("/api/refunds"));
  expect(await gateway.kill("SIGTERM")).toBe(0);
});
