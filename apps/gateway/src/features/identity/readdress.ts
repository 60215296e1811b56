import type { Change } from "../../platform/access/change";
import { People } from "../../platform/access/people";
import type { Db } from "../../platform/db/database";
import type { Card as CardRecord } from "../../platform/db/generated/client";
/** Call it after any change of who is in a Mind: each open card goes to whoever must answer it now, and they are told. */
export async function readdressCards({ tx, now }: Change, mind_id: string): Promise<void> {
  // The catalog holds the people, for the cards that open from now on.
  await tx.mind.update({ where: { id: mind_id }, data: { catalog_version: { increment: 1 } } });
  const people = await People.read(tx, mind_id);
  const groups = await tx.card.groupBy({
    by: ["audience", "approvals", "owner_id"],
    where: { mind_id, status: "open" },
  });
  for (const { audience: before, approvals, owner_id } of groups) {
    const audience = people.audienceFor(before, approvals, owner_id);
    if (audience.join() === before.join()) continue;
    const where = { mind_id, status: "open", audience: { equals: before }, approvals, owner_id };
    await tellAgain(tx, now, await tx.card.updateManyAndReturn({ where, data: { audience }, select: cardIds }));
  }
}

export const cardIds = { id: true, mind_id: true, loop_id: true, case_id: true, goal_id: true } as const;

export async function tellAgain(tx: Db, at: Date, cards: Pick<CardRecord, keyof typeof cardIds>[]): Promise<void> {
  const data = cards.map(({ id, ...about }) => ({
    ...about,
    card_id: id,
    at,
    type: "card.readdressed",
    data: {},
    notify: true,
  }));
  await tx.event.createMany({ data });
}
