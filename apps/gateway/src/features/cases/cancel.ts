import { isOpen, Refusal } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { cancelCase } from "../../runtime/cases/cancel";
import { findCaseRow, viewWhenSettled } from "../../runtime/cases/read";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

export const cancelByHand: Handler<"act"> = async ({ item_id, note }, context) => {
  const { id: loopId, lineageId } = await findProgram(context, (await findCaseRow(context, item_id)).loopId);
  const actor = actorOf(context.principal);
  const { changed, stored } = await context.store.change({ lineageId, loopId, caseIds: [item_id] }, (lineage) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const wasOpen = isOpen(lineage.case(item_id).state.status);
    if (wasOpen) cancelCase(lineage, item_id, actor, note ?? `Cancelled by ${actor.name}.`);
    const stored = lineage.case(item_id);
    const { status } = stored.state;
    if (status !== "cancelled")
      throw new Refusal("invalid_transition", `This case has already ended as ${status}, which is final.`);
    return { changed: wasOpen, stored };
  });
  return { changed, case: await viewWhenSettled(context, stored, 0) };
};
