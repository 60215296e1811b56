import { diffSpecs, invalid, type LoopStatus, type Rollout } from "@loopgate/spec";
import { findProgram } from "../../runtime/store/find-program";
import { baseIdOf } from "./base";
import type { Handler } from "./deps";

export const getRevisionDiff: Handler<"get_revision_diff"> = async ({ loop_id, against }, context) => {
  const loop = await findProgram(context, loop_id);
  const baseId = against ?? (await baseIdOf(context, loop));
  const catalog = await context.catalogs.current(loop.mindId);
  if (baseId === null) return { against: null, changes: diffSpecs(null, loop.spec, catalog) };
  const { id, lineageId, version, spec } = await findProgram(context, baseId);
  if (lineageId !== loop.lineageId) {
    throw invalid([{ path: "against", message: "That loop is another workflow. Name a revision of this one." }]);
  }
  const state = await context.db.loop.findUniqueOrThrow({ where: { id }, select: { status: true, rollout: true } });
  return {
    against: { loop_id: id, version, status: state.status as LoopStatus, rollout: state.rollout as Rollout, spec },
    changes: diffSpecs(spec, loop.spec, catalog),
  };
};
