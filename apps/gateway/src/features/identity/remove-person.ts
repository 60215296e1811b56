import { changeAccess } from "../../platform/access/change";
import { findPerson, protectFirstAdmin, requireAnotherAdmin } from "../../platform/access/person";
import type { Db } from "../../platform/db/database";
import type { Prisma } from "../../platform/db/generated/client";
import type { Handler } from "./deps";
import { forwardAddress, handOver, requireFitHeir } from "./hand-over";
import { readdressCards } from "./readdress";

export const removePerson: Handler<"remove_person"> = ({ person_id, hand_to }, context) =>
  changeAccess(context, async (change) => {
    const { tx, now, record } = change;
    const { principal } = context;
    const person = await findPerson(tx, principal.mindId, person_id);
    protectFirstAdmin(principal, person);
    await requireAnotherAdmin(tx, person);
    const heir = await findPerson(tx, principal.mindId, hand_to ?? principal.person.id);
    requireFitHeir(person, heir);

    const handed = await handOver(change, person, heir);
    await forwardAddress(tx, person, heir);
    await shutOut(tx, { id: person.id }, now);
    if (person.first_admin) await tx.person.update({ where: { id: heir.id }, data: { first_admin: true } });
    await readdressCards(change, person.mind_id);
    await record("person.removed", { person_id, email: person.email, handed_to: heir.id, ...handed });
    return { deleted: true };
  });

/** Removes people, with every way in that they and their agents have. Their rows stay for what refers to them. */
export async function shutOut(tx: Db, who: Prisma.PersonWhereInput, now: Date): Promise<void> {
  await tx.person.updateMany({
    where: { ...who, removed_at: null },
    data: { removed_at: now, password_hash: null, first_admin: false },
  });
  await tx.key.updateMany({ where: { person: who, revoked_at: null }, data: { revoked_at: now } });
  await tx.session.deleteMany({ where: { person: who } });
  await tx.signInLink.deleteMany({ where: { person: who } });
}
