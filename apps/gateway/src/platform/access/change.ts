import type { JsonObject } from "@loopgate/spec";
import { recordEvent } from "../audit/record";
import type { Db } from "../db/database";
import type { Context } from "../operations/feature";
import { topics } from "../signals/signals";
import { actorOf, unauthenticated } from "./principal";

export interface Change {
  tx: Db;
  now: Date;
  /** Adds to the audit log, with the caller as the actor. */
  record(type: string, data: JsonObject): Promise<void>;
}

/** Such changes take turns, so that two admins cannot remove each other, and no key outlives a removal that it races. */
export async function lockPeople(tx: Db, mindId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('loopgate people'), hashtext(${mindId}))`;
}

/** One transaction that changes who may enter the caller's Mind. */
export async function changeAccess<Result>(
  { db, clock, signals, principal }: Context,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const { mindId } = principal;
  const result = await db.$transaction(async (tx) => {
    await lockPeople(tx, mindId);
    if (!(await tx.person.count({ where: { id: principal.person.id, removed_at: null } }))) throw unauthenticated();
    const now = clock.now();
    return work({
      tx,
      now: new Date(now),
      record: (type, data) => recordEvent(tx, mindId, now, { type, actor: actorOf(principal), data }),
    });
  });
  signals.publish(topics.mind(mindId));
  return result;
}
