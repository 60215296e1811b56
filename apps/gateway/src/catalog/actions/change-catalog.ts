import { actorOf } from "../../platform/access/principal";
import { type AuditEvent, recordEvent } from "../../platform/audit/record";
import type { Db } from "../../platform/db/database";
import type { Context } from "../../platform/operations/feature";
import { topics } from "../../platform/signals/signals";
import { pauseLoopsWithChangedActions } from "../../runtime/loops/changed-actions";

/** Says that something was changed, and what. */
export type Changed = (type: string, data: AuditEvent["data"]) => void;

/** Every change of an action, a connection or a model role goes through here, one at a time in each Mind. */
export async function changeCatalog<Value>(
  context: Context,
  change: (db: Db, changed: Changed) => Promise<Value>,
): Promise<Value> {
  const { mindId } = context.principal;
  const actor = actorOf(context.principal);
  const value = await context.db.$transaction(async (db) => {
    await db.$executeRaw`SELECT 1 FROM minds WHERE id = ${mindId}::uuid FOR NO KEY UPDATE`;
    const events: AuditEvent[] = [];
    const outcome = await change(db, (type, data) => events.push({ type, data, actor }));
    if (events.length > 0) await db.mind.update({ where: { id: mindId }, data: { catalog_version: { increment: 1 } } });
    for (const event of events) await recordEvent(db, mindId, context.clock.now(), event);
    return outcome;
  });
  context.signals.publish(topics.mind(mindId));
  // Also when nothing changed: this may be the repeat of a request that was cut off just here.
  await pauseLoopsWithChangedActions(context, mindId);
  return value;
}
