import { expect, test } from "vitest";
import { eventually } from "../support/client";
import { newMind } from "../support/mind";
import { complete, question } from "../support/specs";
import { databaseForTest, gatewayForTest } from "./support";

test("after kill -9 during a wait, a restart finds the case, its card and its timeout", async () => {
  const gateway = await gatewayForTest();
  const mind = await newMind(gateway);
  const patient = await mind.shadowLoop([question(), complete()]);
  const hasty = await mind.shadowLoop([question({ timeout: "2s", on_timeout: { escalate: "Nobody answered" } })]);
  const waiting = await mind.start(patient);
  const card = await mind.untilCard(patient);
  const timingOut = await mind.start(hasty);

  await gateway.kill("SIGKILL", { group: true });
  const killedAt = Date.now();
  await gateway.start();

  expect(await mind.openCards(patient)).toEqual([card]);
  await mind.owner.answer(card, "approve");
  expect(await mind.untilEnded(waiting)).toMatchObject({ status: "completed" });
  const timedOut = await mind.untilEnded(timingOut);
  expect(timedOut.status).toBe("escalated");
  expect(Date.parse(timedOut.ended_at)).toBeGreaterThan(killedAt);
});

test("nothing shifts with the process in Sydney and the database in New York", async () => {
  const database = await databaseForTest();
  await database.query(`ALTER DATABASE ${database.name} SET timezone = 'America/New_York'`);
  const mind = await newMind(await gatewayForTest({ ...database.settings, TZ: "Australia/Sydney" }));
  const before = Date.now();
  const loop = await mind.shadowLoop([question({ timeout: "1h" })], { trigger: { every: "1s" } });
  const card = await mind.untilCard(loop);
  const started = await mind.case(card);

  const startedAt = Date.parse(started.started_at);
  expect(startedAt).toBeGreaterThanOrEqual(before);
  expect(startedAt).toBeLessThanOrEqual(Date.now());
  expect(Date.parse(card.expires_at) - startedAt).toBe(3_600_000);
  const [stored] = await database.query("SELECT expires_at FROM cards WHERE id = $1", [card.card_id]);
  expect(stored.expires_at.toISOString()).toBe(card.expires_at);
  await eventually("a later slot", async () => (await mind.firings(loop)).some(({ result }) => result === "skipped"));
  expect(await mind.openCards(loop)).toEqual([card]);

  const daily = await mind.shadowLoop([complete()], { trigger: { cron: "0 9 * * *" } });
  expect(daily.next_runs.map((at) => at.slice(10, 16))).toEqual(Array(5).fill("T09:00"));
});
