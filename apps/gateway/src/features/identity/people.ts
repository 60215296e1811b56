import { Refusal } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { findPerson, nameFromEmail, personView, protectFirstAdmin } from "../../platform/access/person";
import { createInvitation } from "../../platform/access/sign-in-links";
import type { Db } from "../../platform/db/database";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Handler } from "./deps";
import { readdressCards } from "./readdress";

export const addPerson: Handler<"add_person"> = (input, context) =>
  changeAccess(context, async (change) => {
    const { tx, now, record } = change;
    const { creationId: id, principal } = context;
    let person = await tx.person.findUnique({ where: { id } });
    if (!person) {
      await requireFreeEmail(tx, principal.mindId, input.email);
      const fields = { ...input, name: input.name ?? nameFromEmail(input.email), teams: [...new Set(input.teams)] };
      person = await tx.person.create({ data: { ...fields, id, mind_id: principal.mindId, created_at: now } });
      await record("person.added", { person_id: id, ...fields });
      await readdressCards(change, principal.mindId);
    }
    return { ...personView(person), ...(await createInvitation(tx, context, id)) };
  }).then(async (invitation) => ({ ...invitation, invite_mail: await context.mailInvitation(context, invitation) }));

export const listPeople: Handler<"list_people"> = async (input, { db, principal }) => {
  const rows = await db.person.findMany({
    where: { mind_id: principal.mindId, removed_at: null, id: olderThan(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(rows, input, (row) => row.id, personView);
};

export const invitePerson: Handler<"invite_person"> = ({ person_id }, context) =>
  changeAccess(context, async ({ tx, record }) => {
    const person = await findPerson(tx, context.principal.mindId, person_id);
    protectFirstAdmin(context.principal, person);
    // It is also the way back for someone whose account at the identity provider was replaced.
    await tx.person.update({ where: { id: person_id }, data: { oidc_issuer: null, oidc_subject: null } });
    await record("person.invited", { person_id, email: person.email });
    const { invite_url, invite_expires_at } = await createInvitation(tx, context, person_id);
    return { person_id, invite_url: person.password_hash ? `${invite_url}&reset` : invite_url, invite_expires_at };
  }).then(async (invitation) => ({ ...invitation, invite_mail: await context.mailInvitation(context, invitation) }));

export async function requireFreeEmail(tx: Db, mindId: string, email: string): Promise<void> {
  if (!(await tx.person.count({ where: { mind_id: mindId, email, removed_at: null } }))) return;
  throw new Refusal("already_exists", `Someone in this Mind already has the email ${email}. Use another.`);
}
