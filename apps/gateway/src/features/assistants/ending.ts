import { recordEvent } from "../../platform/audit/record";
import { type Transaction, transact } from "../../platform/db/transaction";
import type { Duty } from "../../platform/queue/duty";
import type { Deps } from "./deps";

const BATCH = 100;
// Anyone may register, so only the newest of the clients that nobody has consented to are kept.
const UNUSED_CLIENTS_KEPT = 10_000;

/** Revokes its key, which every token of it rests on. */
export async function endAssistant(deps: Deps, tx: Transaction, key_id: string, reason: string): Promise<void> {
  const data = { revoked_at: new Date(deps.clock.now()) };
  const [key] = await tx.db.key.updateManyAndReturn({ where: { id: key_id, revoked_at: null }, data });
  if (!key) return;
  const { mind_id, name, kind, person_id } = key;
  await recordEvent(deps, tx, mind_id, { type: "key.revoked", data: { key_id, name, kind, person_id, reason } });
}

export const expireAssistants: Duty<Deps> = {
  name: "expire-assistants",
  everyMs: 60_000,
  async sweep(deps) {
    const { db, clock } = deps;
    const now = new Date(clock.now());
    const where = { expires_at: { lte: now } };
    await db.assistantToken.deleteMany({ where });
    await db.$executeRaw`DELETE FROM assistant_clients WHERE expires_at <= ${now} OR expires_at < (
      SELECT expires_at FROM assistant_clients WHERE expires_at IS NOT NULL
      ORDER BY expires_at DESC OFFSET ${UNUSED_CLIENTS_KEPT} LIMIT 1)`;
    const lapsed = await db.assistant.findMany({ where, take: BATCH });
    for (const { key_id } of lapsed) {
      await transact(deps, async (tx) => {
        const { count } = await tx.db.assistant.deleteMany({ where: { ...where, key_id } });
        if (count > 0) await endAssistant(deps, tx, key_id, "Its client did not come back in time.");
      });
    }
    return lapsed.length === BATCH ? now.getTime() : null;
  },
};
