import type { Handler } from "../api/feature";
import type { Prisma } from "../db/generated/client";
import { loopViews, withOwner } from "../loops/view";
import { cardOf } from "./card";
import { namesOf } from "./rules";
import { cardView } from "./view";

const COUNTED_AT_MOST = 1000;

export const getInbox: Handler<"get_inbox"> = async ({ everyone, limit }, context) => {
  const { db, principal } = context;
  const [mind_id, owner_id] = [principal.mindId, principal.person.id];
  const proposed: Prisma.LoopWhereInput = { mind_id, status: "proposed", lineage: everyone ? undefined : { owner_id } };
  const forMe = { OR: [{ owner_id, audience: { has: "owner" } }, { audience: { hasSome: namesOf(principal) } }] };
  const open: Prisma.CardWhereInput = { mind_id, status: "open", ...(everyone ? {} : forMe) };
  const soonestFirst: Prisma.CardOrderByWithRelationInput[] = [{ expires_at: "asc" }, { id: "asc" }];

  const proposals = await db.loop.findMany({
    where: proposed,
    include: withOwner,
    orderBy: { id: "desc" },
    take: limit,
  });
  const cards = await db.card.findMany({ where: open, orderBy: soonestFirst, take: limit });
  const count =
    (proposals.length < limit ? proposals.length : await db.loop.count({ where: proposed, take: COUNTED_AT_MOST })) +
    (cards.length < limit
      ? cards.length
      : await db.card.count({ where: open, orderBy: soonestFirst, take: COUNTED_AT_MOST }));
  return {
    proposals: await loopViews(context, proposals),
    cards: cards.map((row) => cardView(cardOf(row), principal)),
    count: Math.min(count, COUNTED_AT_MOST),
  };
};
