import { stringifyJson } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Sql } from "../../platform/db/sql";
import { loadPlanOf } from "./load-plan";
import { countColumns, loopColumns } from "./locked-loop";
import type { Sample } from "./samples";
import { type SavePart, saveParts, saveStatement } from "./save-statement";
import { changingColumns, fixedColumns } from "./stored-case";
import type { Writes } from "./writes";

type Rows = Record<SavePart, object[]>;

/** Sends every pending write in one statement. */
export async function save(sql: Sql, writes: Writes, samples: Sample[]): Promise<void> {
  const calls = [...writes.calls.values()];
  const rows: Rows = {
    ...caseRows(writes),
    lineages: Array.from(writes.lineages, ({ id, lastFiring, lastCompleted }) => ({
      id,
      last_firing: lastFiring,
      completed_shadow_at: toInstant(lastCompleted.shadow),
      completed_active_at: toInstant(lastCompleted.active),
    })),
    loops: Array.from(writes.loops, loopColumns),
    loop_counts: [...writes.recounted]
      .filter(
        ([loop, was]) => !writes.loops.has(loop) && was !== [loop.openCases, loop.queued, loop.queuedBytes].join(),
      )
      .map(([loop]) => countColumns(loop)),
    freed_keys: freeKeys(writes),
    cards: [...writes.cards.values()],
    calls: calls.filter((call) => "lane" in call),
    ended_calls: calls.filter((call) => !("lane" in call)),
    firings: [...writes.firings.values()],
    deliveries: writes.deliveries,
    spend: [...writes.spend.values()],
    halt_waits: writes.haltWaits,
    mandate_calls: writes.mandates.calls,
    mandate_counts: [...writes.mandates.counts.values()],
    events: writes.events,
    samples,
  };
  const used = saveParts.filter((part) => rows[part].length > 0);
  if (used.length === 0) return;
  const values = used.map((part) => toPostgresJson(rows[part]));
  await sql(saveStatement(used), [...values, String(rows.changed_cases.length)]);
}

/** One statement neither sees nor may change twice the rows that it writes, so the first of those is freed here. */
function freeKeys({ freedKeys, firings }: Writes): object[] {
  return Array.from(freedKeys.values(), ({ loop_id, key }) => {
    const written = [...firings.values()].filter((firing) => firing.loop_id === loop_id);
    const [first] = written.filter((firing) => firing.key === key).sort((a, b) => a.seq - b.seq);
    if (first) first.reason = undefined;
    return { loop_id, key, written: written.map(({ seq }) => seq) };
  });
}

function caseRows(writes: Writes): Pick<Rows, "new_cases" | "changed_cases" | "steps"> {
  const rows: ReturnType<typeof caseRows> = { new_cases: [], changed_cases: [], steps: [] };
  for (const [id, { lineage, saved }] of writes.cases) {
    const changed = lineage.case(id);
    const loadPlan = loadPlanOf(lineage.loop(changed.loopId).program, changed.state);
    const stored = { ...changed, version: (saved?.version ?? 0) + 1, loadPlan };
    lineage.cases.set(id, stored);
    const columns = changingColumns(stored);
    if (saved) rows.changed_cases.push(columns);
    else
      rows.new_cases.push(
        Object.assign(columns, fixedColumns(stored), { mind_id: lineage.mindId, lineage_id: lineage.id }),
      );
    stored.state.steps.forEach((step, position) => {
      if (step === saved?.state.steps[position]) return;
      const held_in = step.status === "held" && step.action ? stored.loopId : undefined;
      rows.steps.push({ case_id: id, position, data: step, held_in });
    });
  }
  return rows;
}

// JSON.stringify escapes a surrogate only when it stands alone.
const UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f]..)/g;

/** Postgres refuses a NUL or half a surrogate. One that slipped this far must not leave its case unable to move. */
function toPostgresJson(rows: object[]): string {
  const text = stringifyJson(rows);
  return text.includes("\\u") ? text.replace(UNSTORABLE, (found) => (found === "\\\\" ? found : "\\ufffd")) : text;
}
