import { type Actor, isOpen, Refusal } from "@loopgate/spec";
import type { Services } from "../../main/services";
import { actorOf, requireOwner } from "../../platform/access/principal";
import type { Handler } from "../../platform/operations/feature";
import { findProgram } from "../store/find-program";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { OwnTransaction } from "../store/store";
import { advanceCase } from "./advance-case";
import { readCase } from "./read";
import { caseView } from "./view";

const CANCELLED_AT_ONCE = 500;

export const cancelCase: Handler<"act"> = async ({ item_id, note }, context) => {
  const { id: loopId, lineageId, name } = await findProgram(context, (await readCase(context, item_id)).loopId);
  const actor = actorOf(context.principal);
  return context.store.change({ lineageId, loopId, caseIds: [item_id] }, (lineage) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const wasOpen = isOpen(lineage.case(item_id).state.status);
    if (wasOpen) cancel(context, lineage, item_id, actor, note ?? `Cancelled by ${actor.name}.`);
    const stored = lineage.case(item_id);
    const { status } = stored.state;
    if (status !== "cancelled")
      throw new Refusal("invalid_transition", `This case has already ended as ${status}, which is final.`);
    return { changed: wasOpen, case: caseView(stored, name) };
  });
};

/** A page at a time, since there may be 100,000. */
export async function cancelOpenCases(
  services: Services,
  lineage: LockedLineage,
  own: OwnTransaction,
  loop: LockedLoop,
  { actor, reason }: { actor: Actor; reason: string },
): Promise<void> {
  const open = await own.db.case.findMany({ where: { loop_id: loop.id, ended_at: null }, select: { id: true } });
  while (open.length > 0) {
    const caseIds = open.splice(0, CANCELLED_AT_ONCE).map(({ id }) => id);
    await own.load([{ lineageId: lineage.id, caseIds }]);
    for (const id of caseIds) cancel(services, lineage, id, actor, reason);
    await own.save();
    lineage.cases.clear();
    lineage.cards.clear();
  }
}

function cancel(services: Services, lineage: LockedLineage, caseId: string, actor: Actor, reason: string): void {
  advanceCase(services, lineage, caseId, { type: "cancel", reason });
  const { state, loopId } = lineage.case(caseId);
  if (state.status === "cancelled")
    lineage.record({ type: "case.cancelled", actor, loop_id: loopId, case_id: caseId, data: { reason } });
}
