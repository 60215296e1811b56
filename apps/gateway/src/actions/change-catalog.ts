import type { Context } from "../api/feature";
import type { Db } from "../db/database";
import { type AuditEvent, recordEvent } from "../events/record";
import { actorOf } from "../identity/principal";
import { pauseLoopsWithChangedActions } from "../loops/changed-actions";
import { topics } from "../work/signals";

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
