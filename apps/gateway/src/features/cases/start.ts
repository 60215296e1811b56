import { actorOf } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { waitMs } from "../../platform/signals/wait-for";
import { namesOf } from "../../runtime/cards/rules";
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
    const { principal } = context;
    const starter = [...(principal.person.id === lineage.ownerId ? ["owner"] : []), ...namesOf(principal)];
    return openCase(lineage, loop, { id, trigger, inputs, starter, by: actorOf(principal) });
  });
  return viewWhenSettled(context, stored, ms);
};
