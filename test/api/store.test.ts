import { Refusal } from "@loopgate/spec";
import { expect, test } from "vitest";
import { LOAD } from "../../apps/gateway/src/runtime/store/load";
import { PLAN_BY_KEY } from "../../apps/gateway/src/runtime/store/sessions";
import { withServer } from "../support/database";
import { useGateway } from "../support/gateway";
import { complete, question } from "../support/specs";

const gateway = useGateway();

const indexesOf = (node) => [node["Index Name"] ?? [], (node.Plans ?? []).flatMap(indexesOf)].flat();

test("the load that is planned on an empty database reaches every table by its key or a partial index", async () => {
  const [, explained] = await withServer(gateway.database.url, async (client) => {
    await client.query(`BEGIN; ${PLAN_BY_KEY}`);
    return client.query(
      `PREPARE load AS ${LOAD.text}; EXPLAIN (FORMAT JSON) EXECUTE load('[]', '[]', '[]', '2030-01-01')`,
    );
  });
  const [{ Plan }] = explained.rows[0]["QUERY PLAN"];
  expect(JSON.stringify(Plan)).not.toContain("Seq Scan");
  expect([...new Set(indexesOf(Plan))].sort()).toEqual([
    "cards_case_id_idx",
    "cards_open_escalations",
    "cards_pkey",
    "cases_open",
    "cases_pkey",
    "daily_spend_pkey",
    "deliveries_pkey",
    "firings_queued",
    "lineages_pkey",
    "loops_lineage_id_version_key",
    "minds_pkey",
    "steps_pkey",
  ]);
});

test("a change that fails takes nothing of its own along, and nothing from those that shared its commit", async () => {
  const mind = await gateway.newMind();
  const { loop_id, lineage_id } = await mind.shadowLoop([complete()]);
  const note = (type, error) =>
    gateway.services().store.change({ lineageId: lineage_id }, (lineage) => {
      if (error instanceof Refusal) throw error;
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
