import type { Handler } from "../api/feature";
import { toInstant } from "../clock";
import { actorOf } from "../identity/principal";
import { findProgram } from "../store/find-program";
import { waitMs } from "../work/wait-for";
import { admitByHand } from "./admit";
import { openCase } from "./open-case";
import { viewWhenSettled } from "./read";

export const startCase: Handler<"start_case"> = async ({ loop_id, inputs, wait }, context) => {
  const ms = waitMs(wait);
  const { lineageId } = await findProgram(context, loop_id);
  const id = context.creationId;
  const stored = await context.store.change({ lineageId, loopId: loop_id, caseIds: [id], admits: true }, (lineage) => {
    const startedBefore = lineage.cases.get(id);
    if (startedBefore) return startedBefore;
    const loop = lineage.loop(loop_id);
    admitByHand(lineage, loop);
    const trigger = { source: "manual", due_at: toInstant(lineage.now) } as const;
    return openCase(context, lineage, loop, { id, trigger, inputs, by: actorOf(context.principal) });
  });
  return viewWhenSettled(context, stored, ms);
};
