import { actorOf, requireOwner } from "../../platform/access/principal";
import { planDrain } from "../../runtime/loops/plan-drain";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

/** Ends the wait and keeps the count of failures, so that a loop which is really broken backs off for longer next time. */
export const endBackoff: Handler<"act"> = async ({ item_id, note }, context) => {
  const { id, lineageId } = await findProgram(context, item_id);
  const changed = await context.store.change({ lineageId, loopId: id }, (lineage) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const loop = lineage.loop(id);
    if ((loop.backoffUntil ?? 0) <= lineage.now) return false;
    lineage.changeLoop(loop, { backoffUntil: null });
    planDrain(lineage, loop);
    const data = { name: loop.name, version: loop.version, note: note ?? null };
    lineage.record({ type: "loop.backoff_ended", actor: actorOf(context.principal), loop_id: id, data });
    return true;
  });
  return { changed, loop: await loopView(context, id) };
};
