import { grants, type MindView, Refusal } from "@loopgate/spec";
import { changeAccess } from "../../platform/access/change";
import { nameFromEmail } from "../../platform/access/person";
import type { Principal } from "../../platform/access/principal";
import { createInvitation } from "../../platform/access/sign-in-links";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Mind, Person } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Handler } from "./deps";
import { newKey } from "./keys";

interface Founding {
  mind: Pick<Mind, "id" | "name" | "created_at">;
  admin: Pick<Person, "email" | "name" | "first_admin">;
  key: { hash: string; prefix: string } | undefined;
}

/** Stores a Mind with its admin, and that admin's personal key. */
export async function foundMind(tx: Db, { mind, admin, key }: Founding): Promise<Person> {
  await tx.mind.create({ data: mind });
  const shared = { mind_id: mind.id, created_at: mind.created_at };
  const person = await tx.person.create({ data: { ...shared, ...admin, id: newId(), role: "admin", teams: [] } });
  if (key) {
    await tx.key.create({
      data: {
        ...shared,
        ...key,
        id: newId(),
        person_id: person.id,
        kind: "personal",
        name: "First key",
        grants: [...grants],
      },
    });
  }
  return person;
}

export const createMind: Handler<"create_mind"> = ({ name, admin_email: email }, context) => {
  requireFirstAdmin(context.principal);
  return changeAccess(context, async ({ tx, now, record }) => {
    const id = context.creationId;
    const { key, stored } = newKey();
    let admin = await tx.person.findFirst({ where: { mind_id: id }, orderBy: { id: "asc" } });
    if (admin) {
      // A repeat after a crash: nobody received the first secret.
      const first = await tx.key.findFirstOrThrow({ where: { person_id: admin.id }, orderBy: { id: "asc" } });
      await tx.key.update({ where: { id: first.id }, data: stored });
    } else {
      admin = await foundMind(tx, {
        mind: { id, name, created_at: now },
        admin: { email, name: nameFromEmail(email), first_admin: false },
        key: stored,
      });
      await record("mind.created", { mind_id: id, name, admin_email: email });
    }
    const invitation = await createInvitation(tx, context, admin.id);
    return { ...mindView({ id, name, created_at: admin.created_at }), person_id: admin.id, key, ...invitation };
  });
};

export const listMinds: Handler<"list_minds"> = async (input, { db, principal }) => {
  requireFirstAdmin(principal);
  const rows = await db.mind.findMany({
    where: { removed_at: null, id: olderThan(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(rows, input, (row) => row.id, mindView);
};

export function requireFirstAdmin(principal: Principal): void {
  if (principal.person.firstAdmin) return;
  throw new Refusal("missing_grant", "Only the gateway's first admin manages Minds. Ask them.");
}

function mindView(mind: Founding["mind"]): MindView {
  return { mind_id: mind.id, name: mind.name, created_at: toInstant(mind.created_at) };
}
