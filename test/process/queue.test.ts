import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createQueue } from "../../apps/gateway/src/platform/queue/queue";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { eventually } from "../support/client";
import { urlOfDatabase, withServer } from "../support/database";
import { startRedis } from "../support/redis";

async function onRedis() {
  const redis = await startRedis();
  return {
    ...redis,
    halt: redis.stop,
    resume: redis.start,
    newInstall: async () => ({ id: randomUUID(), redisUrl: redis.url }),
    storedJobs: async ({ id }) =>
      (await redis.command("KEYS", `*${id}*:jobs:[0-9]*`)).filter((key) => !key.endsWith(":lock")).length,
  };
}

async function onPostgres() {
  const postgres = await startPostgres({ fsync: "off" });
  return {
    ...postgres,
    async newInstall() {
      const id = `install_${randomUUID().slice(0, 8)}`;
      await withServer(postgres.url, (server) => server.query(`CREATE DATABASE ${id}`));
      return { id, databaseUrl: urlOfDatabase(postgres.url, id) };
    },
    storedJobs: ({ databaseUrl }) =>
      withServer(databaseUrl, async (server) => (await server.query("SELECT FROM bullmq.job")).rowCount),
  };
}

async function open(install) {
  const logged = [];
  const taken = [];
  const queue = createQueue(install, install.id, {
    warn: () => logged.push("down"),
    info: () => logged.push("back"),
  });
  await queue.connect();
  onTestFinished(() => queue.close());
  return { queue, logged, taken, consume: () => queue.consume(async (name) => void taken.push(name)) };
}

describe.each([
  ["Redis", onRedis],
  ["Postgres", onPostgres],
])("the job queue on %s", (_name, startBackend) => {
  let backend: Awaited<ReturnType<typeof startBackend>>;
  beforeAll(async () => {
    backend = await startBackend();
  });
  afterAll(() => backend.stop());

  test("processes that start together take each job once, and keep none", async () => {
    const install = await backend.newInstall();
    const peers = await Promise.all([open(install), open(install), open(install)]);
    const duties = Array.from({ length: 30 }, (_, index) => `duty-${index}`);
    for (const duty of duties) await peers[0].queue.add(duty, []);
    expect(await backend.storedJobs(install)).toBe(30);

    await Promise.all(peers.map((peer) => peer.consume()));
    await eventually("the jobs to be gone", async () => (await backend.storedJobs(install)) === 0);
    expect(peers.flatMap((peer) => peer.taken).sort()).toEqual(duties.sort());
    expect(peers.flatMap((peer) => peer.logged)).toEqual([]);
  });

  test("a job carries its ids, stays until its work is done, and another install never sees it", async () => {
    const install = await backend.newInstall();
    const [ours, theirs] = [await open(install), await open(await backend.newInstall())];
    await theirs.consume();
    const id = await ours.queue.add("wakes", [{ mind_id: "m", id: "c" }]);
    expect([await ours.queue.isWaiting(id), await ours.queue.depth(), await theirs.queue.depth()]).toEqual([
      true,
      1,
      0,
    ]);

    let finish: () => void;
    await ours.queue.consume((...job) => {
      ours.taken.push(job);
      return new Promise((resolve) => {
        finish = resolve;
      });
    });
    await eventually("the job", () => ours.taken.length > 0);
    expect([ours.taken, theirs.taken]).toEqual([[["wakes", [{ mind_id: "m", id: "c" }]]], []]);
    expect([await ours.queue.isWaiting(id), await backend.storedJobs(install)]).toEqual([false, 1]);
    finish();
    await eventually("the job to be gone", async () => (await backend.storedJobs(install)) === 0);
  });

  test("an outage blocks nothing and is logged once, and the queue comes back by itself", async () => {
    const install = await backend.newInstall();
    const [running, leaving] = [await open(install), await open(install)];
    await Promise.all([running.consume(), leaving.consume()]);

    await backend.halt();
    await eventually("the outage to be noticed", () => !running.queue.connected);
    for (let added = 0; added < 1000; added++) expect(await running.queue.add("lost", [])).toBeUndefined();
    await leaving.queue.close();
    const late = await open(install);
    await late.consume();
    expect(await late.queue.depth()).toBe(0);

    await backend.resume();
    await eventually("both to reconnect", () => [running, late].every(({ logged }) => logged.includes("back")));
    await running.queue.close();
    await late.queue.add("after", []);
    await eventually("the job", () => late.taken.length > 0);
    expect([running.taken, late.taken]).toEqual([[], ["after"]]);
    expect([running.logged, late.logged]).toEqual([
      ["down", "back"],
      ["down", "back"],
    ]);
    expect(leaving.queue.connected).toBe(false);
  });
});

test("a frozen Redis holds only a few jobs, and does not hold up a stop", async () => {
  const redis = await onRedis();
  onTestFinished(() => redis.stop());
  const { queue, consume } = await open(await redis.newInstall());
  await consume();
  redis.signal("SIGSTOP");
  let settled = 0;
  for (let added = 0; added < 1000; added++) void queue.add("duty", []).then(() => settled++);
  await eventually("the rest to be dropped", () => settled >= 900);
  await queue.close();
  await eventually("all to be dropped", () => settled === 1000);
});
