import type { Services } from "../../main/services";
import { toInstant } from "../../platform/clock";
import type { Statement } from "../../platform/db/database";
import { isOutage } from "../../platform/db/outage";
import { msOf, sqlOn } from "../../platform/db/sql";

export interface DueRow {
  id: string;
  lineage_id: string;
  /** Its own id, for a loop. */
  loop_id: string;
}

const ROWS_PER_SWEEP = 1000;

/** Finds the rows whose instant has come, taking Minds in turn so that one's backlog does not hold up another. */
export function dueStatement(table: "loops" | "cases", column: string): Statement {
  return {
    name: `due-${column}`,
    text: `SELECT json_build_object(
      'rows', (SELECT json_agg(due) FROM (
        SELECT id, lineage_id, ${table === "loops" ? "id AS " : ""}loop_id FROM ${table} WHERE ${column} <= $1
        ORDER BY row_number() OVER (PARTITION BY mind_id ORDER BY ${column}), ${column} LIMIT ${ROWS_PER_SWEEP}) due),
      'next', (SELECT min(${column}) FROM ${table} WHERE ${column} > $1))::text AS result`,
  };
}

/** One sweep of a duty: handles what is due, each row whatever becomes of the others, and says when to come back. */
export async function sweepDue(
  { pool, clock, log, metrics }: Services,
  statement: Statement,
  handle: (row: DueRow) => Promise<unknown>,
): Promise<number | null> {
  const now = clock.now();
  const { rows, next } = await sqlOn(pool)<{ rows: DueRow[] | null; next: string | null }>(statement, [toInstant(now)]);
  if (!rows) return msOf(next);
  const failures = (await Promise.allSettled(rows.map(handle))).filter((result) => result.status === "rejected");
  if (failures[0]) {
    const err: unknown = failures[0].reason;
    log[isOutage(err) ? "warn" : "error"]({ err, failed: failures.length }, `${statement.name}: some work failed`);
    metrics.sweepFailures.inc({ duty: statement.name });
  }
  // Coming straight back for rows that only ever fail would spin.
  return failures.length < rows.length ? now : msOf(next);
}
