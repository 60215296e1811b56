import { liveStatuses } from "@loopgate/engine";
import { canonicalJson, type LoopStatus, Refusal } from "@loopgate/spec";
import { requireOwner } from "../../platform/access/principal";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import { composeLoop } from "./compose";
import type { Handler } from "./deps";

/** Going back is a proposal like any other: it is checked, replayed and approved. */
export const revertLoop: Handler<"revert_loop"> = async ({ loop_id }, context) => {
  const earlier = await loopView(context, loop_id);
  requireOwner(context.principal, earlier.owner_id, "loop");
  const newest = await context.db.loop.findFirstOrThrow({
    where: { lineage_id: earlier.lineage_id },
    select: { id: true, name: true, status: true },
    orderBy: { version: "desc" },
  });
  const { spec } = await findProgram(context, newest.id);
  const isAlike =
    canonicalJson({ ...earlier.spec, version: spec.version, supersedes: spec.supersedes }) === canonicalJson(spec);
  if (isAlike && liveStatuses.includes(newest.status as LoopStatus)) {
    if (newest.id === loop_id) {
      throw new Refusal("invalid_transition", "This is the newest revision. To go back, name an earlier one.");
    }
    context.foundExisting();
    return loopView(context, newest.id);
  }
  const next = { ...earlier.spec, version: spec.version + 1, supersedes: newest.id };
  return composeLoop({ name: newest.name, description: earlier.description, spec: next }, context);
};
