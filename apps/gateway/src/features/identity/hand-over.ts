import type { CardAnswer, Refusal } from "@loopgate/spec";
import { invalid } from "@loopgate/spec";
import type { Change } from "../../platform/access/change";
import { asJson, type Db } from "../../platform/db/database";
import type { Person } from "../../platform/db/generated/client";
import { cardIds, tellAgain } from "./readdress";

/** Gives a person's loops and goals to an heir, with the cards that are for their owner. */
export async function handOver(
  { tx, now }: Change,
  person: Person,
  heir: Person,
): Promise<{ lineages: number; goals: number }> {
  await lockWorkOf(tx, person);
  const [theirs, owner_id] = [{ mind_id: person.mind_id, owner_id: person.id }, heir.id];
  const lineages = await tx.lineage.updateMany({ where: theirs, data: { owner_id } });
  // A goal's folder was on the person's own machine, and the heir may have a goal for the same path.
  const goals = await tx.goal.updateMany({ where: theirs, data: { owner_id, folder: null } });
  const cards = await tx.card.updateManyAndReturn({
    where: { ...theirs, status: "open" },
    data: { owner_id },
    select: { ...cardIds, audience: true },
  });
  await tellAgain(
    tx,
    now,
    cards.flatMap(({ audience, ...ids }) => (audience.includes("owner") ? ids : [])),
  );

  return { lineages: lineages.count, goals: goals.count };
}

/** From now on, the cards for a person's email go to `to`: an heir, or the same person under a new email. */
export async function forwardAddress(tx: Db, { id, mind_id, email }: Person, to: Person): Promise<void> {
  const person_id = to.id;
  await tx.formerAddress.updateMany({ where: { mind_id, person_id: id }, data: { person_id } });
  await tx.formerAddress.upsert({
    where: { mind_id_email: { mind_id, email } },
    create: { mind_id, email, person_id },
    update: { person_id },
  });
}

export function requireFitHeir(person: Person, heir: Person): void {
  const unfit = (message: string): Refusal => invalid([{ path: "hand_to", message }]);
  if (heir.id === person.id) throw unfit("Name someone else to take over the loops and cards.");
  if (heir.role === "viewer") throw unfit("A viewer cannot manage loops. Name a member or an admin.");
  if (person.first_admin && heir.role !== "admin") throw unfit("They become the gateway's first admin. Name an admin.");
}

/** Keeps a person's cards theirs when their email changes, and their approvals, which must not count twice. */
export async function changeAddress(tx: Db, person: Person, email: string): Promise<void> {
  await lockWorkOf(tx, person);
  await forwardAddress(tx, person, person);
  const answered = await tx.$queryRaw<{ id: string; answers: CardAnswer[] }[]>`SELECT id, answers FROM cards
    WHERE mind_id = ${person.mind_id}::uuid AND status = 'open' AND answers::jsonb @> ${answeredBy(person.email)}::jsonb`;
  for (const { id, answers } of answered) {
    const renamed = answers.map((answer) => (answer.by === person.email ? { ...answer, by: email } : answer));
    await tx.card.update({ where: { id }, data: { answers: asJson(renamed) } });
  }
}

function answeredBy(email: string): string {
  return JSON.stringify([{ by: email }]);
}

/** A card changes only under the lock of its lineage or goal. These are taken in the order that everyone takes them. */
async function lockWorkOf(tx: Db, { id, mind_id, email }: Person): Promise<void> {
  await tx.$executeRaw`SELECT FROM lineages WHERE id IN (
      SELECT id FROM lineages WHERE owner_id = ${id}::uuid
      UNION SELECT l.lineage_id FROM cards c JOIN loops l ON l.id = c.loop_id
      WHERE c.mind_id = ${mind_id}::uuid AND c.status = 'open'
        AND (${email} = ANY(c.audience) OR c.answers::jsonb @> ${answeredBy(email)}::jsonb)
    ) ORDER BY id FOR NO KEY UPDATE`;
  await tx.$executeRaw`SELECT FROM goals WHERE mind_id = ${mind_id}::uuid AND owner_id = ${id}::uuid
    ORDER BY parent_id NULLS FIRST, id FOR NO KEY UPDATE`;
}
