import type { CallResult } from "@loopgate/engine";
import { dutyNames } from "../../platform/queue/duty-names";
import type { Duty } from "../../platform/queue/sweep";
import { finishCall } from "./attempts";

const LAPSED: CallResult = {
  kind: "unknown",
  error: { code: "lease_lapsed", message: "The worker that was making this call stopped answering." },
};

/** Gives up the calls of workers that died or froze. The engine decides whether to repeat each or to ask a person. */
export const lapsedLeases: Duty = {
  name: dutyNames.leases,
  everyMs: 2000,
  async sweep(services) {
    const rows = await services.db.call.findMany({
      where: { lease_until: { lte: new Date(services.clock.now()) } },
      take: 5000,
    });
    const attempts = rows.map((row) => ({
      lineageId: row.lineage_id,
      caseId: row.case_id,
      step: row.step,
      attempt: row.attempt ?? 0,
    }));
    // This process is plainly alive, however late its renewals are.
    const lost = attempts.filter((attempt) => !services.calls.isUnderWay(attempt));
    await Promise.all(lost.map((attempt) => finishCall(services, attempt, LAPSED)));
    return null;
  },
};
