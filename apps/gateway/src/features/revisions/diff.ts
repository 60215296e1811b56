import { diffSpecs, invalid, type LoopStatus, type Rollout } from "@loopgate/spec";
import { findProgram } from "../../runtime/store/find-program";
import type { StoredProgram } from "../../runtime/store/programs";
import type { Context, Handler } from "./deps";

export const getRevisionDiff: Handler<"get_revision_diff"> = async ({ loop_id, against }, context) => {
  const loop = await findProgram(context, loop_id);
  const baseId = against ?? (await inForceBefore(context, loop)) ?? loop.spec.supersedes;
  if (baseId === null) return { against: null, changes: [] };
  const { id, lineageId, version, spec } = await findProgram(context, baseId);
  if (lineageId !== loop.lineageId) {
    throw invalid([{ path: "against", message: "That loop is another workflow. Name a revision of this one." }]);
  }
  const state = await context.db.loop.findUniqueOrThrow({ where: { id }, select: { status: true, rollout: true } });
  return {
    against: { loop_id: id, version, status: state.status as LoopStatus, rollout: state.rollout as Rollout, spec },
    changes: diffSpecs(spec, loop.spec, await context.catalogs.current(loop.mindId)),
  };
};

/** What the owner has let run, so that a widening cannot hide in a proposal that was superseded unread. */
async function inForceBefore({ db }: Context, { lineageId, version }: StoredProgram): Promise<string | undefined> {
  const approved = await db.loop.findMany({
    where: { lineage_id: lineageId, version: { lt: version }, approved_at: { not: null } },
    select: { id: true, status: true, rollout: true },
    orderBy: { version: "desc" },
  });
  const active = approved.find(({ status, rollout }) => status !== "retired" && rollout === "active");
  return (active ?? approved[0])?.id;
}
