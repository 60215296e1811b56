import { canonicalJson, type Json, type Mandate, Refusal } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { asJson, type Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import { checkedMandate } from "../../runtime/loops/checked-mandate";
import { findProgram } from "../../runtime/store/find-program";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { StoredProgram } from "../../runtime/store/programs";
import { allMeters, countersOf, type StoredMandate, type Window } from "../../runtime/store/stored-mandate";
import type { Context, Handler } from "./deps";
import { mandateView, readLineage } from "./read";
import { Recount } from "./recount";
import { fingerprintsFor } from "./targets";

export const putMandate: Handler<"put_mandate"> = async ({ loop_id, replaces, ...draft }, context) => {
  const { db, pool, store, catalogs, clock, principal } = context;
  const loop = await findProgram(context, loop_id);
  const { lineageId } = loop;
  const { ownerId, stored: before } = await readLineage(db, lineageId);
  requireOwner(principal, ownerId, "loop");
  const { mandate: terms } = await checkedMandate(db, await catalogs.current(principal.mindId), draft);
  requireNoNewer(before, terms, replaces);

  const recount = new Recount(lineageId, terms, countersOf(before));
  const counted = await recount.catchUp(sqlOn(pool), clock.now());
  const after = await store.changeAlone({ lineageId }, async (lineage, tx) => {
    requireOwner(principal, lineage.ownerId, "loop");
    if (lineage.mandate?.stored.id !== before?.id) return null;
    await recount.catchUp(tx.sql, lineage.now, counted);
    return replace(context, tx.db, lineage, loop, {
      id: newId(),
      terms,
      targets: fingerprintsFor(lineage.catalog, terms),
      counters: recount.counters,
      set_by: actorOf(principal),
      // It tells one mandate from the next, so two in one millisecond must differ.
      set_at: toInstant(Math.max(lineage.now, before ? Date.parse(before.set_at) + 1 : 0)),
    });
  });
  // Another was put meanwhile, so the counters that this one would keep may have missed calls.
  if (!after) return putMandate({ loop_id, replaces, ...draft }, context);
  await dropCounters(db, before, after);
  return mandateView(context, lineageId, after);
};

export const deleteMandate: Handler<"delete_mandate"> = async ({ loop_id }, context) => {
  const loop = await findProgram(context, loop_id);
  const before = await context.store.changeAlone({ lineageId: loop.lineageId }, async (lineage, tx) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    if (lineage.mandate) await replace(context, tx.db, lineage, loop, null);
    return lineage.mandate?.stored ?? null;
  });
  await dropCounters(context.db, before, null);
  return mandateView(context, loop.lineageId, null);
};

/** A second click, or a retry after a lost answer, finds its own mandate there and overwrites nobody's. */
function requireNoNewer(current: StoredMandate | null, terms: Mandate, replaces: string | null | undefined): void {
  if (replaces === undefined || replaces === (current?.set_at ?? null)) return;
  if (canonicalJson(current?.terms ?? null) === canonicalJson(terms)) return;
  const what = current ? `${current.set_by.name} has set another mandate` : "The mandate has been removed";
  throw new Refusal("stale_mandate", `${what} since you read it. Read it again, and then decide.`);
}

async function replace<After extends StoredMandate | null>(
  { principal }: Context,
  db: Db,
  lineage: LockedLineage,
  loop: StoredProgram,
  after: After,
): Promise<After> {
  const data = {
    mandate: after ? asJson(after) : Prisma.DbNull,
    mandate_windows: after ? asJson(windowsToLoad(after)) : Prisma.DbNull,
  };
  await db.lineage.updateMany({ where: { id: lineage.id }, data });
  const [was, is] = [lineage.mandate?.terms ?? null, after?.terms ?? null] as Json[];
  lineage.record({
    type: after ? "mandate.set" : "mandate.removed",
    actor: actorOf(principal),
    loop_id: loop.id,
    data: { name: loop.name, before: was ?? null, after: is ?? null },
  });
  return after;
}

/** Those of the limits that have no `each`. */
function windowsToLoad(stored: StoredMandate): Window[] {
  return allMeters(stored.terms).flatMap(({ limit, perMs }, index) => {
    const counters = limit.each === undefined ? Object.values(stored.counters[index] ?? {}) : [];
    return counters.map((counter) => ({ counter, value: "", per_ms: perMs }));
  });
}

/** Frees their space sooner than retention would. */
async function dropCounters(db: Db, before: StoredMandate | null, after: StoredMandate | null): Promise<void> {
  const idsOf = (stored: StoredMandate | null): string[] =>
    (stored?.counters ?? []).flatMap((ids) => Object.values(ids));
  const dropped = idsOf(before).filter((id) => !idsOf(after).includes(id));
  if (dropped.length > 0) await db.mandateCount.deleteMany({ where: { counter: { in: dropped } } });
}
