import type { KeyUsed } from "@loopgate/spec";
import { type Actor, type Grant, Refusal, type Role, roleGrants } from "@loopgate/spec";

/** Who is calling. */
export interface Principal {
  kind: "person" | "agent";
  /** The person's name, or the agent's key's. */
  name: string;
  mindId: string;
  /** Null in a portal session. */
  keyId: string | null;
  key?: KeyUsed | undefined;
  /** Its key was narrowed to reading, though the person may do more. */
  onlyReads?: boolean;
  sessionId?: string | undefined;
  /** The person, or the one whom the agent acts for. */
  person: { id: string; email: string; name: string; teams: string[]; firstAdmin: boolean };
  /** Complete: an admin has every grant. */
  grants: Grant[];
}

export function actorOf(principal: Principal): Actor {
  const { kind, name, keyId, person } = principal;
  if (!keyId) return { kind, name, id: person.id };
  return kind === "agent" ? { kind, name, id: keyId } : { kind, name, id: person.id, key_id: keyId };
}

/** What a role allows of a key's grants. */
export function grantsWithin(role: string, ceiling: readonly string[]): Grant[] {
  return roleGrants[role as Role].filter((grant) => ceiling.includes(grant));
}

export function unauthenticated(): Refusal {
  return new Refusal("unauthenticated", "Send a valid key as `Authorization: Bearer <key>`, or sign in again.");
}

/** Whose rate limit and idempotency keys these are: each key has its own, and a person's sessions share theirs. */
export function callerId(principal: Principal): string {
  return principal.keyId ?? principal.person.id;
}

export function isAdmin(principal: Principal): boolean {
  return principal.grants.includes("admin");
}

export function requireGrant(principal: Principal, grant: Grant, wayOut = "Ask an admin for it."): void {
  if (principal.grants.includes(grant)) return;
  throw new Refusal("missing_grant", `This needs the grant ${grant}, which you do not have. ${wayOut}`, { grant });
}

/** An agent owns what its person owns. */
export function owns(principal: Principal, ownerId: string): boolean {
  return principal.person.id === ownerId || isAdmin(principal);
}

export function requireOwner(principal: Principal, ownerId: string, what: string): void {
  if (owns(principal, ownerId)) return;
  throw new Refusal("not_yours", `This ${what} belongs to someone else. Ask its owner or an admin.`);
}
