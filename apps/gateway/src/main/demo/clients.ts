import { Loopgate } from "@loopgate/sdk";
import { grants } from "@loopgate/spec";
import { newKey } from "../../features/identity/keys";
import { newId } from "../../platform/db/ids";
import type { Services } from "../services";
import { hostInUrl } from "../settings";

const SET_UP_KEY = "Demo set-up";

/** Lends `use` a client of the first admin's. Its key is never shown, and is revoked afterwards. */
export async function asFirstAdmin<Result>(
  { db, clock, settings }: Services,
  use: (admin: Loopgate) => Promise<Result>,
): Promise<Result> {
  const person = await db.person.findFirst({ where: { first_admin: true, removed_at: null } });
  if (!person) throw new Error("The demo belongs to the first admin, who was removed. Start without --demo.");
  const { key, stored } = newKey();
  const [id, created_at] = [newId(), new Date(clock.now())];
  const holder = { mind_id: person.mind_id, person_id: person.id };
  await db.key.create({
    data: { ...stored, ...holder, id, created_at, kind: "personal", name: SET_UP_KEY, grants: [...grants] },
  });
  try {
    return await use(new Loopgate({ url: `http://${hostInUrl(settings.host)}:${settings.port}`, key }));
  } finally {
    await db.key.update({ where: { id }, data: { revoked_at: new Date(clock.now()) } });
  }
}

/** Lends `use` a client of an agent that acts for the admin, and revokes its key afterwards. */
export async function asDemoAgent<Result>(admin: Loopgate, use: (agent: Loopgate) => Promise<Result>): Promise<Result> {
  const { key, key_id } = await admin.call("create_key", { name: "Demo agent", kind: "agent" });
  try {
    return await use(new Loopgate({ url: admin.url, key }));
  } finally {
    await admin.call("revoke_key", { key_id });
  }
}
