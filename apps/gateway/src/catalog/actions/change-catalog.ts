import type { Actor } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { actorOf } from "../../platform/access/principal";
import type { AuditDeps } from "../../platform/audit/record";
import { type AuditEvent, recordEvent } from "../../platform/audit/record";
import type { Db } from "../../platform/db/database";
import { transact } from "../../platform/db/transaction";

/** Says that something was changed, and what. */
export type Changed = (
  type: string,
  data: AuditEvent["data"],
  more?: Pick<AuditEvent, "loop_id" | "card_id" | "notify">,
) => void;

export interface CatalogChangeDeps extends AuditDeps {
  /** Lets the loops that use a changed action hear of it. */
  afterCatalogChange(mindId: string): Promise<void>;
}

/** Every change of an action, a connection, a model role or a halt goes through here, one at a time in each Mind. */
export function changeCatalog<Value>(
  context: CatalogChangeDeps & { principal: Principal },
  change: (db: Db, changed: Changed) => Promise<Value>,
): Promise<Value> {
  const { principal } = context;
  return changeCatalogAs(context, { mindId: principal.mindId, actor: actorOf(principal) }, change);
}

/** With no actor, the change is the gateway's own. */
export async function changeCatalogAs<Value>(
  context: CatalogChangeDeps,
  { mindId, actor }: { mindId: string; actor?: Actor },
  change: (db: Db, changed: Changed) => Promise<Value>,
): Promise<Value> {
  const value = await transact(context, async (tx) => {
    const { db } = tx;
    await db.$executeRaw`SELECT 1 FROM minds WHERE id = ${mindId}::uuid FOR NO KEY UPDATE`;
    const events: AuditEvent[] = [];
    const outcome = await change(db, (type, data, more) => events.push({ type, data, actor, ...more }));
    if (events.length > 0) await db.mind.update({ where: { id: mindId }, data: { catalog_version: { increment: 1 } } });
    for (const event of events) await recordEvent(context, tx, mindId, event);
    return outcome;
  });

  // Also when nothing changed: this may be the repeat of a request that was cut off just here.
  await context.afterCatalogChange(mindId);
  return value;
}
