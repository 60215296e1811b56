import { sizeOf } from "@loopgate/engine";
import {
  boundOf,
  diffSpecs,
  invalid,
  type LoopStatus,
  type RevisionDiff,
  type Rollout,
  type Spec,
} from "@loopgate/spec";
import { requireRoomFor } from "../../platform/threads/task";
import { findProgram } from "../../runtime/store/find-program";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { baseIdOf } from "./base";
import type { Context, Handler } from "./deps";

/** A revision, stored or not. A draft of a first version has no lineage yet. */
interface Compared {
  mindId: string;
  lineageId?: string;
  spec: Spec;
}

export const getRevisionDiff: Handler<"get_revision_diff"> = async ({ loop_id, against }, context) => {
  const loop = await findProgram(context, loop_id);
  return diffOf(context, loop, against ?? (await baseIdOf(context, loop)));
};

export async function diffOf(context: Context, loop: Compared, baseId: string | null): Promise<RevisionDiff> {
  requireRoomToCompare(context, loop.spec);
  const base = baseId === null ? null : await baseView(context, loop, baseId);
  const catalog = await context.catalogs.current(loop.mindId);
  const lineage =
    loop.lineageId &&
    (await context.db.lineage.findUniqueOrThrow({ where: { id: loop.lineageId }, select: { mandate: true } }));
  const mandate = (lineage && storedMandateOf(lineage)?.terms) || null;
  const changes = diffSpecs(base?.spec ?? null, loop.spec, catalog, mandate).map((change) =>
    change.widens ? { ...change, mandate: boundOf(change.calls ?? [], mandate, catalog) } : change,
  );
  return { against: base, changes };
}

/** Comparing walks a spec many times. */
function requireRoomToCompare({ threads }: Context, spec: Spec): void {
  requireRoomFor(threads, 10 * sizeOf(spec));
}

async function baseView(context: Context, loop: Compared, baseId: string): Promise<RevisionDiff["against"]> {
  const { id, lineageId, version, spec } = await findProgram(context, baseId);
  requireRoomToCompare(context, spec);
  if (lineageId !== loop.lineageId) {
    throw invalid([{ path: "against", message: "That loop is another workflow. Name a revision of this one." }]);
  }
  const state = await context.db.loop.findUniqueOrThrow({ where: { id }, select: { status: true, rollout: true } });
  return { loop_id: id, version, status: state.status as LoopStatus, rollout: state.rollout as Rollout, spec };
}
