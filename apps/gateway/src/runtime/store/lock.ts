import type { Statement } from "../../platform/db/database";
import type { Sql } from "../../platform/db/sql";

const lockOf = (name: string, how: string): Statement => ({
  name,
  text: `WITH locked AS MATERIALIZED (SELECT id FROM lineages WHERE id = ANY($1::uuid[]) ${how})
    SELECT coalesce(json_agg(id), '[]')::text AS result FROM locked`,
});

const LOCK_IF_FREE = lockOf("lock-free-lineages", "FOR NO KEY UPDATE SKIP LOCKED");
// A row passes the filter before it is locked, so the limit holds for this very wait.
const LOCK = lockOf("lock-lineages", "AND set_config('lock_timeout', $2, true) <> '' FOR NO KEY UPDATE");

/** Gives the ids that it has locked. A row that is locked elsewhere holds no connection, and no other lineage. */
export function lockIfFree(sql: Sql, lineageIds: Iterable<string>): Promise<string[]> {
  return sql(LOCK_IF_FREE, [`{${[...lineageIds]}}`]);
}

/** Queues for one lock. The transaction fails if that, or any later wait for a lock, takes longer than `ms`. */
export function queueForLock(sql: Sql, lineageId: string, ms: number): Promise<string[]> {
  return sql(LOCK, [`{${lineageId}}`, String(ms)]);
}

export function isLockTimeout(error: unknown): boolean {
  // Prisma gives the code only in its message.
  return error instanceof Error && /55P03/.test(`${"code" in error && error.code} ${error.message}`);
}
