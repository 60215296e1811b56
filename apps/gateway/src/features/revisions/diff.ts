import { boundOf, diffSpecs, invalid, type LoopStatus, type RevisionDiff, type Rollout } from "@loopgate/spec";
import { requireRoomFor } from "../../platform/threads/task";
import { findProgram } from "../../runtime/store/find-program";
import type { StoredProgram } from "../../runtime/store/programs";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { baseIdOf } from "./base";
import type { Context, Handler } from "./deps";

export const getRevisionDiff: Handler<"get_revision_diff"> = async ({ loop_id, against }, context) => {
  const loop = await findProgram(context, loop_id);
  requireRoomToCompare(context, loop);
  const baseId = against ?? (await baseIdOf(context, loop));
  const base = baseId === null ? null : await baseView(context, loop, baseId);
  const catalog = await context.catalogs.current(loop.mindId);
  const lineage = await context.db.lineage.findUniqueOrThrow({
    where: { id: loop.lineageId },
    select: { mandate: true },
  });
  const mandate = storedMandateOf(lineage)?.terms ?? null;
  const changes = diffSpecs(base?.spec ?? null, loop.spec, catalog, mandate).map((change) =>
    change.widens ? { ...change, mandate: boundOf(change.calls ?? [], mandate, catalog) } : change,
  );
  return { against: base, changes };
};

/** Comparing walks a spec many times. */
function requireRoomToCompare({ threads }: Context, { bytes }: StoredProgram): void {
  requireRoomFor(threads, 10 * bytes);
}

async function baseView(context: Context, loop: StoredProgram, baseId: string): Promise<RevisionDiff["against"]> {
  const base = await findProgram(context, baseId);
  requireRoomToCompare(context, base);
  const { id, lineageId, version, spec } = base;
  if (lineageId !== loop.lineageId) {
    throw invalid([{ path: "against", message: "That loop is another workflow. Name a revision of this one." }]);
  }
  const state = await context.db.loop.findUniqueOrThrow({ where: { id }, select: { status: true, rollout: true } });
  return { loop_id: id, version, status: state.status as LoopStatus, rollout: state.rollout as Rollout, spec };
}
