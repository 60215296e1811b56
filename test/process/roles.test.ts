import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/client";
import { startRedis } from "../support/redis";
import { databaseForTest, gatewayForTest } from "./support";

test("an api process is ready only while a worker consumes work, with Redis up or down", async () => {
  const database = await databaseForTest("template0");
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const settings = { ...database.settings, REDIS_URL: redis.url };
  const [api, worker] = await Promise.all(
    ["api", "worker"].map((LOOPGATE_ROLE) => gatewayForTest({ ...settings, LOOPGATE_ROLE })),
  );
  const roles = async () => (await database.query("SELECT role FROM workers ORDER BY role")).map(({ role }) => role);
  expect(await roles()).toEqual(["api", "worker"]);
  expect((await worker.admin.attempt("orient")).status).toBe(404);

  await redis.stop();
  await eventually("the outage to be noticed", () => worker.log().includes("the job queue is out of reach"));
  expect([await api.isReady(), await worker.isReady()]).toEqual([true, true]);

  expect(await worker.kill("SIGTERM")).toBe(0);
  expect(await roles()).toEqual(["api"]);
  expect((await fetch(`${api.url}/readyz`)).status).toBe(503);
  expect((await fetch(`${api.url}/healthz`)).status).toBe(200);

  await worker.start();
  await eventually("the api to be ready again", api.isReady);
  await worker.kill("SIGKILL");
  await database.query("UPDATE workers SET seen_at = seen_at - interval '10s' WHERE role = 'worker'");
  expect(await api.isReady()).toBe(false);

  const lines = api.log().trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ level: "warn", role: "api" }));
});
