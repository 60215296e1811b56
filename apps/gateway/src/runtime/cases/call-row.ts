import type { Call, CallRequest } from "@loopgate/engine";
import type { CallOrigin } from "../../catalog/perform-call";
import { toInstant } from "../../platform/clock";
import { LEASE_MS } from "../../platform/db/leases";
import type { LockedLineage } from "../store/locked-lineage";
import type { CallRow } from "../store/writes";

export function callRowOf(lineage: LockedLineage, caseId: string, step: number, request: CallRequest): CallRow {
  const { lane, pulled } =
    request.kind === "model"
      ? { lane: request.route.connection, pulled: false }
      : lineage.catalog.target(request.action, request.args);
  return {
    case_id: caseId,
    step,
    mind_id: lineage.mindId,
    lineage_id: lineage.id,
    lane,
    pulled,
    ready_at: toInstant(lineage.now),
  };
}

export function leasedRowOf(lineage: LockedLineage, caseId: string, { step, attempt, request }: Call): CallRow {
  const lease = { attempt, lease_until: toInstant(lineage.now + LEASE_MS) };
  return Object.assign(callRowOf(lineage, caseId, step, request), lease);
}

export function originOf(lineage: LockedLineage, caseId: string): CallOrigin {
  const { loopId, state } = lineage.case(caseId);
  const rollout = lineage.loop(loopId).rollout === "shadow" ? "shadow" : state.rollout;
  return { mindId: lineage.mindId, lineageId: lineage.id, loopId, caseId, ownerId: lineage.ownerId, rollout };
}
