import type { Db } from "../../platform/db/database";
import { BATCH } from "./chore";

/** The gateway's own events. Those of people and agents pile up for good, so a mark saves reading them again. */
export async function* deleteEvents(db: Db, cutoff: Date): AsyncGenerator<void> {
  for (let read = BATCH; read === BATCH; yield) {
    [{ read }] = await db.$queryRaw<[{ read: number }]>`
      WITH batch AS MATERIALIZED (
        SELECT seq, at, notify, coalesce(actor ->> 'kind', 'gateway') = 'gateway' AS is_own FROM events
        WHERE seq > coalesce((SELECT event_seq FROM retention_mark), 0) ORDER BY seq LIMIT ${BATCH}),
      old AS (
        SELECT seq, is_own FROM batch WHERE seq < ALL(SELECT min(seq) FROM batch WHERE at >= ${cutoff} OR notify HAVING count(*) > 0)),
      deleted AS (DELETE FROM events WHERE seq = ANY(ARRAY(SELECT seq FROM old WHERE is_own))),
      marked AS (
        INSERT INTO retention_mark (event_seq) SELECT max(seq) FROM old HAVING count(*) > 0
        ON CONFLICT (only_row) DO UPDATE SET event_seq = greatest(retention_mark.event_seq, excluded.event_seq))
      SELECT count(*)::int AS read FROM old`;
  }
}
