import type { KeyUsed } from "@loopgate/spec";
import { notFound, type PersonView, Refusal, type Role } from "@loopgate/spec";
import { toInstant } from "../clock";
import type { Db } from "../db/database";
import type { Person } from "../db/generated/client";
import { idOf } from "../db/ids";
import type { Principal } from "./principal";

export async function findPerson(db: Db, mindId: string, personId: string): Promise<Person> {
  const person = await db.person.findFirst({
    where: { id: idOf("person", personId), mind_id: mindId, removed_at: null },
  });
  if (!person) throw notFound("person");
  return person;
}

/** Whoever could get the first admin's key, link or email could manage every Mind. */
export function protectFirstAdmin(principal: Principal, person: Person): void {
  if (!person.first_admin || person.id === principal.person.id) return;
  throw new Refusal("not_yours", "This is the gateway's first admin. Ask them to do it themselves.");
}

/** For an admin who is about to be one no longer. */
export async function requireAnotherAdmin(tx: Db, person: Person): Promise<void> {
  const others = { mind_id: person.mind_id, role: "admin", removed_at: null, id: { not: person.id } };
  if (person.role !== "admin" || (await tx.person.count({ where: others })) > 0) return;
  throw new Refusal("last_admin", "A Mind needs an admin, and this is its last. Make someone else an admin first.");
}

export function nameFromEmail(email: string): string {
  return email.slice(0, email.indexOf("@"));
}

export function personView(person: Person): PersonView {
  return {
    person_id: person.id,
    email: person.email,
    name: person.name,
    role: person.role as Role,
    teams: person.teams,
    first_admin: person.first_admin,
    has_password: person.password_hash !== null,
    created_at: toInstant(person.created_at),
    signed_in_at: toInstant(person.signed_in_at),
  };
}

export function makerView(maker: Pick<Person, "id" | "name" | "email"> | null): KeyUsed["made_by"] {
  return maker && { person_id: maker.id, name: maker.name, email: maker.email };
}
