import type { Services } from "../../main/services";
import { newId } from "../../platform/db/ids";
import { hashToken } from "../../platform/tokens";
import { foundMind } from "./minds";

/** Gives an empty install its first Mind and admin. */
export async function ensureFirstAdmin({ db, clock, settings }: Services): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('loopgate first admin'))`;
    if (await tx.mind.findFirst()) return;
    await foundMind(tx, {
      mind: { id: newId(), name: "Loopgate", created_at: new Date(clock.now()) },
      admin: { email: settings.adminEmail, name: "Admin", first_admin: true },
      // The operator chose this key, and it may be short, so no part of it is kept in the clear.
      key: settings.adminKey ? { hash: hashToken(settings.adminKey), prefix: "" } : undefined,
    });
  });
}
