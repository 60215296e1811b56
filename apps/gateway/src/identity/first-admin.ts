import { grants } from "@loopgate/spec";
import { newId } from "../db/ids";
import type { Services } from "../services";
import { hashKey } from "./authenticate";

/** Gives an empty install its first Mind and admin. */
export async function ensureFirstAdmin({ db, clock, settings }: Services): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('loopgate first admin'))`;
    if (await tx.mind.findFirst()) return;
    const created_at = new Date(clock.now());
    const mind = await tx.mind.create({ data: { id: newId(), name: "Loopgate", created_at } });
    const shared = { mind_id: mind.id, created_at };
    const person = await tx.person.create({
      data: {
        ...shared,
        id: newId(),
        email: "admin@localhost",
        name: "Admin",
        role: "admin",
        teams: [],
        first_admin: true,
      },
    });
    if (!settings.adminKey) return;
    const hash = hashKey(settings.adminKey);
    await tx.key.create({
      data: {
        ...shared,
        id: newId(),
        person_id: person.id,
        kind: "personal",
        name: "First admin",
        grants: [...grants],
        hash,
      },
    });
  });
}
