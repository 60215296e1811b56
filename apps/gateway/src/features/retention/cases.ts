import type { Db } from "../../platform/db/database";
import { BATCH, idBound, LOWEST_ID } from "./chore";

/** Ended cases, with their steps and cards. One that anything still waits for is kept. */
export async function* deleteCases(db: Db, cutoff: Date): AsyncGenerator<void> {
  for (let after: string | undefined = LOWEST_ID; after; yield) {
    const [last]: { id: string }[] = await db.$queryRaw`
      WITH batch AS MATERIALIZED (
        SELECT id FROM cases WHERE id > ${after}::uuid AND id < ${idBound(cutoff)}::uuid ORDER BY id LIMIT ${BATCH}),
      deleted AS (
        DELETE FROM cases WHERE id = ANY(ARRAY(
          SELECT id FROM cases c WHERE id = ANY(ARRAY(SELECT id FROM batch)) AND ended_at < ${cutoff} AND score_at IS NULL
            AND (SELECT bool_or(status = 'open') FROM cards WHERE case_id = c.id) IS NOT TRUE
            AND (SELECT count(*) FROM calls WHERE case_id = c.id) = 0
          FOR UPDATE SKIP LOCKED)))
      SELECT id FROM batch ORDER BY id OFFSET ${BATCH - 1}`;
    after = last?.id;
  }
}
