import type { Clock } from "../../platform/clock";
import { newId } from "../../platform/db/ids";
import type { Database } from "../../platform/db/transaction";
import { takeLock, transact } from "../../platform/db/transaction";
import { hashToken } from "../../platform/tokens";
import { foundMind } from "./minds";

/** Gives an empty install its first Mind and admin. */
export async function ensureFirstAdmin(
  deps: Database & { clock: Clock; settings: { adminEmail: string; adminKey: string | undefined } },
): Promise<void> {
  const { clock, settings } = deps;
  await transact(deps, async (tx) => {
    await takeLock(tx, "first admin");
    if (await tx.db.mind.findFirst()) return;
    await foundMind(tx.db, {
      mind: { id: newId(), name: "Loopgate", created_at: new Date(clock.now()) },
      admin: { email: settings.adminEmail, name: "Admin", first_admin: true },
      // The operator chose this key, and it may be short, so no part of it is kept in the clear.
      key: settings.adminKey ? { hash: hashToken(settings.adminKey), prefix: "" } : undefined,
    });
  });
}
