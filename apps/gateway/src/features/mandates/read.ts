import { liveStatuses } from "@loopgate/engine";
import { checkMandate, describeMandate, type MandateView, type Spec } from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import type { Db } from "../../platform/db/database";
import { sqlOn } from "../../platform/db/sql";
import { barredConnections } from "../../runtime/loops/checked-mandate";
import { findProgram } from "../../runtime/store/find-program";
import { type StoredMandate, storedMandateOf } from "../../runtime/store/stored-mandate";
import type { Context, Handler } from "./deps";
import { changedTargets } from "./targets";
import { usageOf } from "./usage";

const NO_MANDATE = "There is no mandate, so the spec alone says what goes out unasked, and a revision can change that.";

export const getMandate: Handler<"get_mandate"> = async ({ loop_id }, context) => {
  const { lineageId } = await findProgram(context, loop_id);
  return mandateView(context, lineageId, (await readLineage(context.db, lineageId)).stored);
};

export async function readLineage(db: Db, id: string): Promise<{ ownerId: string; stored: StoredMandate | null }> {
  const lineage = await db.lineage.findUniqueOrThrow({ where: { id }, select: { owner_id: true, mandate: true } });
  return { ownerId: lineage.owner_id, stored: storedMandateOf(lineage) };
}

export async function liveSpecs(db: Db, lineage_id: string): Promise<Spec[]> {
  const where = { lineage_id, status: { in: [...liveStatuses] } };
  const loops = await db.loop.findMany({ where, select: { spec: true }, orderBy: { version: "asc" } });
  return loops.map(({ spec }) => spec as unknown as Spec);
}

export async function mandateView(
  { db, pool, catalogs, clock, principal }: Context,
  lineageId: string,
  stored: StoredMandate | null,
): Promise<MandateView> {
  if (!stored) return { mandate: null, text: NO_MANDATE, usage: [], warnings: [], set_by: null, set_at: null };
  const { terms, set_by, set_at } = stored;
  const catalog = await catalogs.current(principal.mindId);
  // What was sound when it was put may name an action or a person that has gone since.
  const { errors, warnings } = checkMandate(terms, { catalog, directory: await loadDirectory(db, principal.mindId) });
  const barred = barredConnections(catalog, terms, await liveSpecs(db, lineageId));
  return {
    mandate: terms,
    text: describeMandate(terms),
    usage: await usageOf(sqlOn(pool), stored, clock.now()),
    warnings: [...changedTargets(catalog, stored), ...errors, ...warnings, ...barred],
    set_by,
    set_at,
  };
}
