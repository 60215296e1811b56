import type { JsonObject } from "@loopgate/spec";
import type { AuditDeps } from "../audit/record";
import { recordEvent } from "../audit/record";
import type { Db } from "../db/database";
import type { Transaction } from "../db/transaction";
import { takeLock, transact } from "../db/transaction";
import type { Principal } from "./principal";
import { actorOf, unauthenticated } from "./principal";

export interface Change {
  tx: Db;
  now: Date;
  /** Adds to the audit log, with the caller as the actor. */
  record(type: string, data: JsonObject, notify?: boolean): Promise<void>;
}

/** Such changes take turns, so that two admins cannot remove each other, and no key outlives a removal that it races. */
export function lockPeople(tx: Transaction, mindId: string): Promise<void> {
  return takeLock(tx, "people", mindId);
}

/** One transaction that changes who may enter the caller's Mind. */
export function changeAccess<Result>(
  context: AuditDeps & { principal: Principal },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const { principal, clock } = context;
  return transact(context, async (tx) => {
    await lockPeople(tx, principal.mindId);
    if (!(await tx.db.person.count({ where: { id: principal.person.id, removed_at: null } }))) throw unauthenticated();
    return work({
      tx: tx.db,
      now: new Date(clock.now()),
      record: (type, data, notify) =>
        recordEvent(context, tx, principal.mindId, { type, actor: actorOf(principal), data, notify }),
    });
  });
}
