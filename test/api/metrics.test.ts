import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { client, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { invoke, question } from "../support/specs";

const gateway = useGateway({ LOOPGATE_TRUST_PROXY: "true", LOOPGATE_DATABASE_DISK_GB: "100" });

async function scrape(url = gateway.url, token = undefined) {
  await gateway.travel("5s");
  const { status, body } = await client(url, token).http("GET", "/metrics");
  expect(status).toBe(200);
  return body;
}

test("cases, calls, slots and operations are counted, under no tenant's name", async () => {
  const mind = await gateway.newMind();
  await connectService(mind);
  const read = invoke("http.get", { connection: "shop", path: "/stock" });
  const loop = await mind.shadowLoop([read, question()], { trigger: { every: "1d" } }, "Quarterly layoffs");
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  await mind.start(loop);
  await mind.untilCard(loop);
  const text = await scrape();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      "loopgate_cases_started_total 2",
      'loopgate_cases_ended_total{status="completed"} 1',
      'loopgate_calls_total{result="succeeded"} 2',
      "loopgate_slot_lateness_seconds_count 1",
      "loopgate_open_cases 1",
      "loopgate_open_cards 1",
      "loopgate_database_up 1",
      'loopgate_operation_duration_seconds_count{operation="answer_card"} 1',
    ]),
  );
  expect(text).not.toMatch(/layoffs|shop|example\.com|[0-9a-f]{8}-[0-9a-f]{4}/);
});

test("every metric that the sample alerts and the manual name exists", async () => {
  const { groups } = parse(await readFile("deploy/prometheus-alerts.yml", "utf8"));
  const expressions = groups.flatMap(({ rules }) => rules.map(({ expr }) => expr));
  const named = `${expressions} ${await readFile("docs/monitoring.md", "utf8")}`.match(/loopgate_\w+/g);
  const text = await scrape();
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !new RegExp(`^(# TYPE )?${name}[ {]`, "m").test(text))).toEqual([]);
});

test("without a token only this machine is answered, and with one only its holder, on a worker too", async () => {
  const forwarded = await client(gateway.url).http("GET", "/metrics", undefined, { "x-forwarded-for": "192.0.2.1" });
  expect(expectRefusal(forwarded, 401, "unauthenticated").detail).toContain("LOOPGATE_METRICS_TOKEN");
  const worker = await gateway.addPeer({ LOOPGATE_ROLE: "worker", LOOPGATE_METRICS_TOKEN: "scraper-token" });
  for (const token of [undefined, "wrong"]) {
    expectRefusal(await client(worker.url, token).http("GET", "/metrics"), 401, "unauthenticated");
  }
  expect(await scrape(worker.url, "scraper-token")).toContain("loopgate_job_queue_depth");
});
