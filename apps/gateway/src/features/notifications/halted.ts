import type { Passage } from "../../catalog/halts/halts";
import type { Notification } from "../../platform/db/generated/client";
import { transact } from "../../platform/db/transaction";
import { afterLift } from "../../runtime/halts/waits";
import type { Deps } from "./deps";

/** A pending message needs an instant. */
const UNTIL_LIFTED = new Date("9999-01-01T00:00:00Z");

export function isHeldBack({ due_at }: Notification): boolean {
  return due_at?.getTime() === UNTIL_LIFTED.getTime();
}

export function passageOf({ connection, lineage_id }: { connection: string; lineage_id?: string | null }): Passage {
  return { connection, lineageId: lineage_id ?? undefined, tellsPeople: !lineage_id };
}

/** Takes back the attempt that a halt stopped. The message waits, and what comes meanwhile is folded into it. */
export async function holdBack(deps: Deps, message: Notification): Promise<void> {
  const { id, mind_id, attempts } = message;
  const halt = (await deps.catalogs.current(mind_id)).halts.over(passageOf(message));
  const due_at = halt ? UNTIL_LIFTED : new Date(deps.clock.now());
  await transact(deps, async ({ db }) => {
    await db.notification.updateMany({
      where: { id, attempts, status: "pending" },
      data: { attempts: attempts - 1, sending: false, due_at, ...(halt && { error: "It waits under a halt." }) },
    });
    if (!halt) return;
    await db.haltWait.createMany({ data: { halt_id: halt.id, kind: "message", id, mind_id }, skipDuplicates: true });
  });
}

export const haltedMessages = afterLift<Deps>("message", ({ db, clock }, { id }) =>
  db.notification.updateMany({ where: { id, due_at: UNTIL_LIFTED }, data: { due_at: new Date(clock.now()) } }),
);
