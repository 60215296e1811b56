import { actorOf } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { waitMs } from "../../platform/signals/wait-for";
import { admitByHand, changeByHand } from "../../runtime/cases/admit";
import { openCase } from "../../runtime/cases/open-case";
import { viewWhenSettled } from "../../runtime/cases/read";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

export const startCase: Handler<"start_case"> = async ({ loop_id, inputs, wait }, context) => {
  const ms = waitMs(wait);
  const { lineageId } = await findProgram(context, loop_id);
  const id = context.creationId;
  const stored = await changeByHand(context.store, { lineageId, loopId: loop_id, caseIds: [id] }, (lineage) => {
    const startedBefore = lineage.cases.get(id);
    if (startedBefore) return startedBefore;
    const loop = lineage.loop(loop_id);
    admitByHand(lineage, loop);
    const trigger = { source: "manual", due_at: toInstant(lineage.now) } as const;
    return openCase(lineage, loop, { id, trigger, inputs, by: actorOf(context.principal) });
  });
  return viewWhenSettled(context, stored, ms);
};
