import type { Statement } from "../../platform/db/database";
import { FREE_KEYS } from "./keys";
import { mandateParts } from "./mandate-sql";

const list = (columns: string): string[] => columns.split(/,\s*/);

/** Rows arrive as one JSON array, read with the table's own row type. */
const rowsOf = (table: string): string => `json_populate_recordset(NULL::${table}, $rows::json)`;

function upsert(table: string, key: string, columns: string): string {
  const changes = list(columns).map((column) => `${column} = excluded.${column}`);
  return `INSERT INTO ${table} SELECT * FROM ${rowsOf(table)} ON CONFLICT (${key}) DO UPDATE SET ${changes}`;
}

function update(table: string, columns: string): string {
  const changes = list(columns).map((column) => `${column} = given.${column}`);
  return `UPDATE ${table} SET ${changes} FROM ${rowsOf(table)} given WHERE ${table}.id = given.id`;
}

const COUNT_COLUMNS = "open_cases, queued, queued_bytes";
const EVENT_COLUMNS = "mind_id, at, type, actor, loop_id, case_id, card_id, goal_id, data, notify";

const parts = {
  lineages: update("lineages", "last_firing, completed_shadow_at, completed_active_at"),
  loops: update(
    "loops",
    `status, rollout, paused_reason, approved_at, approved_targets, next_slot_at, drain_at, last_skip, failures,
    last_failure_at, backoff_until, scores, scores_since, ${COUNT_COLUMNS}`,
  ),
  loop_counts: update("loops", COUNT_COLUMNS),
  freed_keys: FREE_KEYS,
  new_cases: `INSERT INTO cases SELECT * FROM ${rowsOf("cases")}`,
  changed_cases: `${update("cases", "version, status, progress, wake_at, spend_micros, outcome, output, ended_at, score_at, score_holder, quality, load_steps, load_bytes, tries")}
    AND cases.version = given.version - 1 AND (cases.ended_at IS NULL OR cases.status = given.status) RETURNING 1`,
  steps: upsert("steps", "case_id, position", "data, held_in"),
  cards: upsert("cards", "id", "content, status, answers, closed_at"),
  calls: upsert("calls", "case_id, step", "lane, pulled, ready_at, attempt, lease_until"),
  ended_calls: `DELETE FROM calls USING ${rowsOf("calls")} given WHERE calls.case_id = given.case_id AND calls.step = given.step`,
  firings: upsert("firings", "loop_id, seq", "last_due_at, result, reason, count, case_id, trigger, bytes, key"),
  deliveries: upsert("deliveries", "lineage_id, key", "received_at, delivery"),
  spend: `INSERT INTO daily_spend SELECT * FROM ${rowsOf("daily_spend")}
    ON CONFLICT (lineage_id, day) DO UPDATE SET micros = daily_spend.micros + excluded.micros`,
  halt_waits: `INSERT INTO halt_waits SELECT * FROM ${rowsOf("halt_waits")} ON CONFLICT DO NOTHING`,
  ...mandateParts,
  events: `INSERT INTO events (${EVENT_COLUMNS}) SELECT ${EVENT_COLUMNS} FROM ${rowsOf("events")}`,
  samples: "INSERT INTO sample_batches (samples) VALUES ($rows::json)",
};

export type SavePart = keyof typeof parts;
export const saveParts = Object.keys(parts) as SavePart[];

const statements = new Map<string, Statement>();

/** One statement, with a parameter for each table that has something to write, and last the number of changed cases. */
export function saveStatement(used: readonly SavePart[]): Statement {
  const name = `save-${used.map((part) => saveParts.indexOf(part)).join("-")}`;
  let statement = statements.get(name);
  if (!statement) {
    const writes = used.map(
      (part, index) => `write_${part} AS (${parts[part].replace("$rows", () => `$${index + 1}`)})`,
    );
    const changed = used.includes("changed_cases") ? "(SELECT count(*) FROM write_changed_cases)" : "(SELECT 0)";
    // The commit is already on its way, so only an error from Postgres can stop it. Casting a sentence raises one.
    const guard = `CASE WHEN ${changed} <> $${used.length + 1} THEN
      ('Only ' || ${changed} || ' cases were as they had been loaded.')::int END`;
    statement = { name, text: `WITH ${writes.join(",\n")} SELECT ${guard}::text AS result` };
    statements.set(name, statement);
  }
  return statement;
}
