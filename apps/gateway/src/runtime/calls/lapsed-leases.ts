import type { CallResult } from "@loopgate/engine";
import type { Metrics } from "../../platform/metrics";
import { dueRows } from "../../platform/queue/due-rows";
import type { DueItem, JobKind } from "../../platform/queue/job-kind";
import type { DueDeps } from "../store/due";
import type { Attempt } from "./attempts";
import { finishCall } from "./attempts";
import type { CallRunner } from "./runner";

type LapsedCall = DueItem & Attempt & { lineageId: string };

const LAPSED: CallResult = {
  kind: "unknown",
  error: { code: "lease_lapsed", message: "The worker that was making this call stopped answering." },
};

/** Gives up the calls of workers that died or froze. The engine decides whether to repeat each or to ask a person. */
export const lapsedLeases: JobKind<DueDeps & { calls: CallRunner; metrics: Metrics }, LapsedCall> = {
  name: "leases",
  findDue: dueRows({
    table: "calls",
    column: "lease_until",
    select: 'lineage_id AS "lineageId", case_id AS "caseId", step, attempt',
  }),
  // This process is plainly alive, however late its renewals are.
  run: async (deps, attempt) => deps.calls.isUnderWay(attempt) || finishCall(deps, attempt, LAPSED),
};
