import type { Db } from "../../platform/db/database";
import type { StoredCase } from "../../runtime/store/stored-case";
import type { Deps } from "./deps";

/**
 * The newest of a case, the cases that it retries and all their retries. Each takes over from the newest before it,
 * so that one knows all that was ever sent or answered, whichever of them a person asks to retry.
 */
export async function newestAttemptAt(db: Db, caseId: string): Promise<string> {
  const [newest] = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE earlier AS (
      SELECT id, retry_of FROM cases WHERE id = ${caseId}::uuid
      UNION SELECT cases.id, cases.retry_of FROM cases JOIN earlier ON cases.id = earlier.retry_of
    ), attempts AS (
      SELECT coalesce(retry_of, id) AS id FROM earlier
      UNION SELECT cases.id FROM cases JOIN attempts ON cases.retry_of = attempts.id
    )
    SELECT id FROM cases JOIN attempts USING (id) ORDER BY started_at DESC, id DESC LIMIT 1`;
  return newest?.id ?? caseId;
}

/**
 * For a shadow case: the active case of the same delivery or slot, with a null id while that is still queued.
 * A retry that did not know of it would act on that occasion a second time.
 */
export async function activeTwinOf(
  { db }: Deps,
  lineageId: string,
  { state, loopId }: StoredCase,
): Promise<{ case_id: string | null } | undefined> {
  if (state.rollout === "active" || state.trigger.source === "manual") return undefined;
  const [twin] = await db.$queryRaw<{ case_id: string | null }[]>`
    WITH own AS (SELECT * FROM firings WHERE loop_id = ${loopId}::uuid AND case_id = ${state.id}::uuid LIMIT 1),
    twins AS (
      SELECT twin.* FROM own JOIN firings twin ON twin.delivery = own.delivery
      UNION ALL
      SELECT twin.* FROM own
      JOIN loops ON loops.lineage_id = ${lineageId}::uuid AND own.source = 'schedule'
      JOIN firings twin ON twin.loop_id = loops.id AND twin.source = 'schedule' AND twin.due_at = own.due_at
    )
    SELECT case_id FROM twins JOIN loops ON loops.id = twins.loop_id LEFT JOIN cases ON cases.id = twins.case_id
    WHERE cases.rollout = 'active' OR (twins.result = 'queued' AND loops.rollout = 'active') LIMIT 1`;
  return twin;
}
