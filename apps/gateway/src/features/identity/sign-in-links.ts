import { durationMs, Refusal } from "@loopgate/spec";
import type { Services } from "../../main/services";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { hashToken, newToken } from "../../platform/tokens";

const LINK_MS = durationMs("24h");
const INVITATION_MS = durationMs("7d");

type Needs = Pick<Services, "clock" | "settings">;

/** A link that signs a person in once: the first admin, or whoever has the email in the oldest Mind that knows it. */
export async function createSignInLink(services: Needs & Pick<Services, "db">, email?: string): Promise<string> {
  const who = email === undefined ? { first_admin: true } : { email: email.trim().toLowerCase() };
  const person = await services.db.person.findFirst({
    where: { ...who, removed_at: null },
    orderBy: { mind_id: "asc" },
  });
  if (!person) throw new Refusal("not_found", `Nobody here has the email ${email}. Ask an admin to add them.`);
  return storeLink(services.db, services, person.id, services.clock.now() + LINK_MS);
}

/** Voids the person's earlier links. */
export async function createInvitation(
  tx: Db,
  services: Needs,
  personId: string,
): Promise<{ invite_url: string; invite_expires_at: string }> {
  const expiresAt = services.clock.now() + INVITATION_MS;
  await tx.signInLink.deleteMany({ where: { person_id: personId } });
  return { invite_url: await storeLink(tx, services, personId, expiresAt), invite_expires_at: toInstant(expiresAt) };
}

// The token is in the fragment, which no server or log sees, so fetching the link uses nothing up.
async function storeLink(db: Db, { settings }: Needs, personId: string, expiresAt: number): Promise<string> {
  const token = newToken();
  await db.signInLink.create({
    data: { hash: hashToken(token), person_id: personId, expires_at: new Date(expiresAt) },
  });
  return `${settings.publicUrl}/sign-in#token=${token}`;
}
