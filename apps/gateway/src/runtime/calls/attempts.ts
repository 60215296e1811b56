import type { CallResult } from "@loopgate/engine";
import type { Services } from "../../main/services";
import { toInstant } from "../../platform/clock";
import { sqlOn } from "../../platform/db/sql";
import { advanceCase } from "../cases/advance-case";
import { type BegunCall, LEASE_MS, originOf } from "../cases/call-row";

export interface Attempt {
  caseId: string;
  step: number;
  attempt: number;
}

// A row that is locked is being ended, and waiting for it could deadlock with the store.
const RENEW = {
  name: "renew-leases",
  text: `WITH renewed AS (
    UPDATE calls SET lease_until = $2 WHERE (case_id, step) IN (
      SELECT c.case_id, c.step FROM json_to_recordset($1::json) held("caseId" uuid, step int, attempt int)
      JOIN calls c ON (c.case_id, c.step, c.attempt) = (held."caseId", held.step, held.attempt)
      FOR NO KEY UPDATE OF c SKIP LOCKED) RETURNING 1)
    SELECT count(*)::text AS result FROM renewed`,
};

/** Leases ready calls to a worker outside this process. Those that the gate stops, or another has taken, are left out. */
export async function beginCalls(
  services: Services,
  rows: readonly { lineage_id: string; case_id: string; step: number }[],
): Promise<BegunCall[]> {
  const begun = rows.map(({ lineage_id, case_id, step }) =>
    services.store.change({ lineageId: lineage_id, caseIds: [case_id] }, (lineage) => {
      const call = lineage.cases.has(case_id)
        ? advanceCase(services, lineage, case_id, { type: "begin_call", step })
        : undefined;
      return call ? [{ call, origin: originOf(lineage, case_id), catalog: lineage.catalog }] : [];
    }),
  );
  return (await Promise.all(begun)).flat();
}

/** Gives how many were still held. */
export function renewLeases({ pool, clock }: Services, attempts: readonly Attempt[]): Promise<number> {
  return sqlOn(pool)(RENEW, [JSON.stringify(attempts), toInstant(clock.now() + LEASE_MS)]);
}

/** Reports what became of an attempt. False if the case had given it up, which keeps the result as an event. */
export function finishCall(
  services: Services,
  { lineageId, caseId, step, attempt }: Attempt & { lineageId: string },
  result: CallResult,
): Promise<boolean> {
  return services.store.change({ lineageId, caseIds: [caseId] }, (lineage) => {
    const before = lineage.cases.get(caseId)?.state.steps[step];
    if (!before) return false;
    advanceCase(services, lineage, caseId, { type: "call_result", step, attempt, result });
    const taken = lineage.case(caseId).state.steps[step] !== before;
    if (taken) lineage.afterCommit(() => services.metrics.calls.inc({ result: result.kind }));
    // Whoever took it up answers for it now, so it needs no lease.
    if (taken && result.kind === "pending") lineage.putCall({ case_id: caseId, step });
    return taken;
  });
}
