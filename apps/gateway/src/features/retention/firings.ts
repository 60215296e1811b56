import type { Db } from "../../platform/db/database";
import { BATCH, LOWEST_ID } from "./chore";

// Most loops have only a few old firings, so the first look is short.
const FIRST_BATCH = 20;

/** Skipped firings, and those whose case has gone. Firings are numbered in time's order, so only each loop's front is read. */
export async function* deleteFirings(db: Db, cutoff: Date): AsyncGenerator<void> {
  for (let after: string | undefined = LOWEST_ID; after; yield) {
    const loops: { id: string; has_old: boolean | null }[] = await db.$queryRaw`
      SELECT id, (SELECT due_at FROM firings WHERE loop_id = loops.id ORDER BY seq LIMIT 1) < ${cutoff} AS has_old
      FROM loops WHERE id > ${after}::uuid ORDER BY id LIMIT ${BATCH}`;
    for (const { id, has_old } of loops) if (has_old) yield* deleteFront(db, id, cutoff);
    after = loops[BATCH - 1]?.id;
  }
}

/** While a copy of a delivery is queued, the other copies are kept: they are what stops it from being acted on twice. */
async function* deleteFront(db: Db, loopId: string, cutoff: Date): AsyncGenerator<void> {
  for (let [after, size] = [-1n, FIRST_BATCH]; ; size = Math.min(size * 4, BATCH)) {
    const [last] = await db.$queryRaw<{ seq: bigint; due_at: Date }[]>`
      WITH batch AS MATERIALIZED (
        SELECT seq, due_at FROM firings WHERE loop_id = ${loopId}::uuid AND seq > ${after} ORDER BY seq LIMIT ${size}),
      deleted AS (
        DELETE FROM firings WHERE loop_id = ${loopId}::uuid AND seq = ANY(ARRAY(
          SELECT seq FROM firings f WHERE loop_id = ${loopId}::uuid AND seq = ANY(ARRAY(SELECT seq FROM batch))
            AND last_due_at < ${cutoff} AND result <> 'queued'
            AND (SELECT id FROM cases WHERE id = f.case_id) IS NULL
            AND (SELECT bool_or(result = 'queued') FROM firings WHERE delivery = f.delivery) IS NOT TRUE
          FOR UPDATE SKIP LOCKED)))
      SELECT seq, due_at FROM batch ORDER BY seq OFFSET ${size - 1}`;
    yield;
    if (!last || last.due_at >= cutoff) return;
    after = last.seq;
  }
}
