import type { CardAnswer } from "@loopgate/spec";
import { asJson, type Db } from "../../platform/db/database";
import type { Person } from "../../platform/db/generated/client";

/** Gives a person's loops, goals and open cards to an heir. */
export async function handOver(tx: Db, person: Person, heir: Person): Promise<{ lineages: number; goals: number }> {
  await lockWorkOf(tx, person);
  const [theirs, owner_id] = [{ mind_id: person.mind_id, owner_id: person.id }, heir.id];
  const lineages = await tx.lineage.updateMany({ where: theirs, data: { owner_id } });
  // A goal's folder was on the person's own machine, and the heir may have a goal for the same path.
  const goals = await tx.goal.updateMany({ where: theirs, data: { owner_id, folder: null } });
  await tx.card.updateMany({ where: { ...theirs, status: "open" }, data: { owner_id } });
  await replaceInAudiences(tx, person, heir.email);
  return { lineages: lineages.count, goals: goals.count };
}

/** Keeps a person's open cards theirs when their email changes, and their approvals, which must not count twice. */
export async function readdressCards(tx: Db, person: Person, email: string): Promise<void> {
  await lockWorkOf(tx, person);
  await replaceInAudiences(tx, person, email);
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

async function replaceInAudiences(tx: Db, { mind_id, email }: Person, replacement: string): Promise<void> {
  await tx.$executeRaw`UPDATE cards
    SET audience = array_replace(array_remove(audience, ${replacement}), ${email}, ${replacement})
    WHERE mind_id = ${mind_id}::uuid AND status = 'open' AND ${email} = ANY(audience)`;
}
