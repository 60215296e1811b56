import { quote } from "@loopgate/spec";
import type { Clock } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Connection as ConnectionRow } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import type { Changed } from "../actions/change-catalog";

/** A change of the catalog that is under way. */
export interface Changing {
  db: Db;
  changed: Changed;
  clock: Clock;
}

type Named = Pick<ConnectionRow, "id" | "mind_id" | "name">;

const haltOf = ({ mind_id, name }: Omit<Named, "id">) =>
  ({ mind_id, scope: "connection", subject: name, cause: "oauth" }) as const;

/** Puts a grant in force, or none. Writing the connection's row makes every process drop the token that it holds. */
export async function setGrant(
  { db, clock }: Changing,
  { id }: Named,
  grant_id: string | null,
): Promise<ConnectionRow> {
  // One that a person is still consenting to may yet come into force.
  const replaced = { connection_id: id, awaited_hash: null, ...(grant_id && { id: { not: grant_id } }) };
  await db.oAuthGrant.deleteMany({ where: replaced });
  return db.connection.update({ where: { id }, data: { grant_id, updated_at: new Date(clock.now()) } });
}

/** Makes the connection's calls wait, and gives the admins a card. The card has the halt's id, so there is only one. */
export async function askToConnect({ db, changed, clock }: Changing, connection: Named, why: string): Promise<void> {
  const { mind_id, name } = connection;
  if (await db.halt.findFirst({ where: haltOf(connection) })) return;
  const [id, created_at] = [newId(), new Date(clock.now())];
  const created_by = { kind: "gateway", name: "Loopgate" };
  await db.halt.createMany({ data: { ...haltOf(connection), id, note: why, created_by, created_at } });
  changed("connection.disconnected", { name, reason: why, halt_id: id });

  const admins = await db.person.findMany({ where: { mind_id, role: "admin", removed_at: null } });
  if (!admins[0]) return;
  const question = `Connect ${quote(name)}. Its calls wait until an admin does.`;
  await db.card.createMany({
    data: {
      id,
      mind_id,
      kind: "connection",
      owner_id: admins[0].id,
      audience: admins.map(({ email }) => email),
      approvals: 1,
      content: { subject: name, question, details: { reason: why } },
      status: "open",
      created_at,
    },
  });
  changed("card.opened", { kind: "connection" }, { card_id: id, notify: true });
}

/** Undoes `askToConnect`, if that was done. */
export async function stopAsking({ db, changed, clock }: Changing, connection: Omit<Named, "id">): Promise<void> {
  const halt = await db.halt.findFirst({ where: haltOf(connection) });
  if (!halt) return;
  const { id, scope, subject: name } = halt;
  await db.halt.delete({ where: { id } });
  await db.card.updateMany({ where: { id }, data: { status: "withdrawn", closed_at: new Date(clock.now()) } });
  changed("halt.lifted", { halt_id: id, scope, target: name, name, note: null });
  changed("card.withdrawn", { kind: "connection" }, { card_id: id });
}
