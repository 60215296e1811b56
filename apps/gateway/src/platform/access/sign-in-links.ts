import { durationMs, Refusal } from "@loopgate/spec";
import type { Clock } from "../clock";
import { toInstant } from "../clock";
import type { Db } from "../db/database";
import type { Site } from "../site";
import { hashToken, newToken } from "../tokens";

const LINK_MS = durationMs("24h");
const RESET_MS = durationMs("1h");
const INVITATION_MS = durationMs("7d");

interface LinkDeps {
  clock: Clock;
  settings: Site;
}

/** A link that signs a person in once: the first admin, or whoever has the email in the oldest Mind that knows it. */
export async function createSignInLink(deps: LinkDeps & { db: Db }, email?: string): Promise<string> {
  const who = email === undefined ? { first_admin: true } : { email: email.trim().toLowerCase() };
  const person = await deps.db.person.findFirst({
    where: { ...who, removed_at: null },
    orderBy: { mind_id: "asc" },
  });
  if (!person) throw new Refusal("not_found", `Nobody here has the email ${email}. Ask an admin to add them.`);
  return storeLink(deps.db, deps, person.id, deps.clock.now() + LINK_MS);
}

/** Voids the person's earlier links. */
export async function createInvitation(
  tx: Db,
  deps: LinkDeps,
  personId: string,
): Promise<{ invite_url: string; invite_expires_at: string }> {
  const expiresAt = deps.clock.now() + INVITATION_MS;
  await tx.signInLink.deleteMany({ where: { person_id: personId } });
  return { invite_url: await storeLink(tx, deps, personId, expiresAt), invite_expires_at: toInstant(expiresAt) };
}

/** Anyone can ask for one, so it voids no other link. */
export async function createResetLink(
  deps: LinkDeps & { db: Db },
  personId: string,
): Promise<{ invite_url: string; invite_expires_at: string }> {
  const expiresAt = deps.clock.now() + RESET_MS;
  return {
    invite_url: `${await storeLink(deps.db, deps, personId, expiresAt)}&reset`,
    invite_expires_at: toInstant(expiresAt),
  };
}

// The token is in the fragment, which no server or log sees, so fetching the link uses nothing up.
async function storeLink(db: Db, { settings }: LinkDeps, personId: string, expiresAt: number): Promise<string> {
  const token = newToken();
  await db.signInLink.create({
    data: { hash: hashToken(token), person_id: personId, expires_at: new Date(expiresAt) },
  });
  return `${settings.publicUrl}/sign-in#token=${token}`;
}
