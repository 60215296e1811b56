import { Refusal } from "@loopgate/spec";
import { expect, test } from "vitest";
import { PLAN_BY_KEY } from "../../apps/gateway/src/platform/db/transaction";
import { loadStatement } from "../../apps/gateway/src/runtime/store/load";
import { eventually } from "../support/client";
import { withServer } from "../support/database";
import { useGateway } from "../support/gateway";
import { complete, question } from "../support/specs";

const gateway = useGateway();

const indexesOf = (node) => [node["Index Name"] ?? [], (node.Plans ?? []).flatMap(indexesOf)].flat();

test("the load that is planned on an empty database reaches every table by its key or a partial index", async () => {
  const [, explained] = await withServer(gateway.database.url, async (client) => {
    await client.query(`BEGIN; ${PLAN_BY_KEY}`);
    return client.query(
      `PREPARE load AS ${loadStatement({ cases: true, cards: true, ids: true, keys: true, drains: true }).text}; EXPLAIN (FORMAT JSON) EXECUTE load('[]', '[]', '[]', '2030-01-01', 1000)`,
    );
  });
  const [{ Plan }] = explained.rows[0]["QUERY PLAN"];
  expect(JSON.stringify(Plan)).not.toContain("Seq Scan");
  expect([...new Set(indexesOf(Plan))].sort()).toEqual([
    "cards_case_id_idx",
    "cards_open_escalations",
    "cards_pkey",
    "cases_holding_keys",
    "cases_pkey",
    "daily_spend_pkey",
    "deliveries_pkey",
    "firings_by_key",
    "firings_delivery_idx",
    "firings_ready",
    "lineages_pkey",
    "loops_lineage_id_version_key",
    "mandate_counts_pkey",
    "minds_pkey",
    "steps_pkey",
  ]);
});

test("a change that fails takes nothing of its own along, and nothing from those that shared its commit", async () => {
  const mind = await gateway.newMind();
  const { loop_id, lineage_id } = await mind.shadowLoop([complete()]);
  const note = (type, error) =>
    gateway.services().store.change({ lineageId: lineage_id }, (lineage) => {
      lineage.record({ type, loop_id });
      if (error) throw error;
    });
  const results = await Promise.allSettled([
    note("test.first"),
    note("test.broken", new Error("A bug")),
    note("test.refused", new Refusal("invalid", "No")),
    note("test.last"),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
  expect((await mind.owner.list("list_events", { loop_id, limit: 3 })).map(({ type }) => type)).toEqual([
    "test.last",
    "test.first",
    "loop.approved",
  ]);
});

test("a refusal undoes what its change had written, also when that change is alone", async () => {
  const mind = await gateway.newMind();
  const { loop_id, lineage_id } = await mind.shadowLoop([complete()]);
  const refused = gateway.services().store.change({ lineageId: lineage_id }, (lineage) => {
    lineage.changeLoop(lineage.loop(loop_id), { status: "paused" });
    throw new Refusal("invalid", "No");
  });
  await expect(refused).rejects.toThrow("No");
  expect(await mind.owner.call("get_loop", { loop_id })).toMatchObject({ status: "approved" });
});

test("lineages that are locked elsewhere delay no other, and go on once they are free", async () => {
  const mind = await gateway.newMind();
  const nap = [{ node: "wait", for: "1h" }, complete()];
  const loops = [];
  // More than the store has batches, and than the pool has connections.
  for (let made = 0; made < 13; made++) loops.push(await mind.shadowLoop(nap, { budget: { max_open_cases: 5 } }));
  const cases = await Promise.all(loops.map((loop) => mind.start(loop)));
  const statusOf = async ({ case_id }) => (await mind.owner.call("find_case", { case_id })).status;
  const [free, ...held] = loops;

  await withServer(gateway.database.url, async (psql) => {
    await psql.query("BEGIN");
    await psql.query("SELECT FROM lineages WHERE id = ANY($1) FOR UPDATE", [held.map((loop) => loop.lineage_id)]);
    const starts = Promise.all(held.map((loop) => mind.start(loop)));
    gateway.clock.set(gateway.clock.now() + 3_600_000);
    await eventually("the free lineage's wake", async () => (await statusOf(cases[0])) === "completed");
    expect(await mind.start(free)).toMatchObject({ status: "waiting" });
    expect(await statusOf(cases[1])).toBe("waiting");
    await psql.query("COMMIT");
    expect(await starts).toHaveLength(12);
  });
  for (const woken of cases) await eventually("every wake", async () => (await statusOf(woken)) === "completed");
});

test("a write from a stale copy of a case is refused with all that came with it", async () => {
  const mind = await gateway.newMind();
  const { loop_id, lineage_id } = await mind.shadowLoop([question()]);
  const { case_id } = await mind.start({ loop_id });
  const stale = gateway.services().store.change({ lineageId: lineage_id, caseIds: [case_id] }, (lineage) => {
    lineage.cases.set(case_id, { ...lineage.case(case_id), version: 0 });
    lineage.putCase(lineage.case(case_id));
    lineage.record({ type: "test.stale", loop_id });
  });
  await expect(stale).rejects.toThrow("Only 0 cases were as they had been loaded.");
  expect(await mind.owner.list("list_events", { loop_id, type: "test.stale" })).toEqual([]);
});
