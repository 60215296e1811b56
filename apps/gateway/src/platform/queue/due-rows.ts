import type pg from "pg";
import type { Clock } from "../clock";
import { toInstant } from "../clock";
import { msOf, sqlOn } from "../db/sql";
import type { DueItem, DueItems } from "./job-kind";

const DUE_FOR_A_MIND = 1000;

interface DueRows {
  table: string;
  /** The instant at which a row is due. It needs an index. */
  column: string;
  /** What a job needs to know of a row, beside `mind_id`. */
  select: string;
}

/** A `findDue` for the rows whose instant has come, the longest due first. */
export function dueRows<Item extends DueItem>({
  table,
  column,
  select,
}: DueRows): (deps: { pool: pg.Pool; clock: Clock }) => Promise<DueItems<Item>> {
  const statement = {
    name: `due-${table}-${column}`,
    text: `WITH due AS (
        SELECT mind_id, ${column} AS due_at, ${select}, row_number() OVER (PARTITION BY mind_id ORDER BY ${column}) AS turn
        FROM ${table} WHERE ${column} <= $1)
      SELECT json_build_object(
        'items', (SELECT coalesce(json_agg(to_jsonb(due) - 'turn' ORDER BY turn), '[]') FROM due WHERE turn <= ${DUE_FOR_A_MIND}),
        'more', EXISTS (SELECT FROM due WHERE turn > ${DUE_FOR_A_MIND}),
        'next', (SELECT min(${column}) FROM ${table} WHERE ${column} > $1))::text AS result`,
  };
  return async ({ pool, clock }) => {
    const found = await sqlOn(pool)<{ items: Item[]; more: boolean; next: string | null }>(statement, [
      toInstant(clock.now()),
    ]);
    return { ...found, next: msOf(found.next) };
  };
}
