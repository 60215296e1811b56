import type { Statement } from "../../platform/db/database";
import type { Sql } from "../../platform/db/sql";

const lockOf = (name: string, how: string): Statement => ({
  name,
  text: `WITH locked AS MATERIALIZED (SELECT id FROM lineages WHERE id = ANY($1::uuid[]) FOR NO KEY UPDATE ${how})
    SELECT coalesce(json_agg(id), '[]')::text AS result FROM locked`,
});

const LOCK_IF_FREE = lockOf("lock-free-lineages", "SKIP LOCKED");
const LOCK = lockOf("lock-lineages", "");
const BOUND_WAIT = {
  name: "bound-lock-wait",
  text: "SELECT to_json(set_config('lock_timeout', '1s', true))::text AS result",
};

/** Gives the ids that it has locked. A row that is locked elsewhere holds no connection, and no other lineage. */
export function lockIfFree(sql: Sql, lineageIds: Iterable<string>): Promise<string[]> {
  return sql(LOCK_IF_FREE, [`{${[...lineageIds]}}`]);
}

/** Queues for a lock that is never free for long enough to be found so. It gives up after a second. */
export async function queueForLock(sql: Sql, lineageId: string): Promise<string[]> {
  await sql(BOUND_WAIT, []);
  return sql(LOCK, [`{${lineageId}}`]);
}

export function isLockTimeout(error: unknown): boolean {
  // Prisma gives the code only in its message.
  return error instanceof Error && /55P03/.test(`${"code" in error && error.code} ${error.message}`);
}
