import type { Actor } from "@loopgate/spec";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { OwnTransaction } from "../store/store";
import { advanceCase } from "./advance-case";

const CANCELLED_AT_ONCE = 500;

/** A page at a time, since there may be 100,000. */
export async function cancelOpenCases(
  lineage: LockedLineage,
  own: OwnTransaction,
  loop: LockedLoop,
  { actor, reason }: { actor: Actor; reason: string },
): Promise<void> {
  const open = await own.db.case.findMany({ where: { loop_id: loop.id, ended_at: null }, select: { id: true } });
  while (open.length > 0) {
    const page = open.splice(0, CANCELLED_AT_ONCE);
    await own.load([{ lineageId: lineage.id, caseIds: page.map(({ id }) => id) }]);
    // A load is bounded by bytes.
    open.unshift(...page.filter(({ id }) => !lineage.cases.has(id)));
    for (const { id } of page) if (lineage.cases.has(id)) cancelCase(lineage, id, actor, reason);
    await own.save();
    lineage.cases.clear();
    lineage.cards.clear();
  }
}

export function cancelCase(lineage: LockedLineage, caseId: string, actor: Actor, reason: string): void {
  advanceCase(lineage, caseId, { type: "cancel", reason });
  const { state, loopId } = lineage.case(caseId);
  if (state.status === "cancelled")
    lineage.record({ type: "case.cancelled", actor, loop_id: loopId, case_id: caseId, data: { reason } });
}
