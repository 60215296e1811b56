import type { Prisma } from "../../platform/db/generated/client";
import { readPage, wholeRow } from "../../platform/db/large-rows";
import { PAGE_BYTES } from "../../platform/db/paging";
import { sqlOn } from "../../platform/db/sql";
import { namesOf } from "../../runtime/cards/rules";
import { readLoops } from "../../runtime/loops/view";
import { type Card, cardOf } from "../../runtime/store/card";
import type { Handler } from "./deps";
import { cardViews } from "./view";

const COUNTED_AT_MOST = 1000;

/** For the proposals, and again for the cards, so that neither can crowd the other out. */
const ROOM = PAGE_BYTES / 2;

const OPEN = "FROM cards WHERE mind_id = $1 AND status = 'open'";
const GROUP = "hash_array_extended(audience, 0), owner_id";
// Only a card that takes several approvals stays open after one.
const NEEDS_CALLER = `($2::boolean OR approvals = 1 OR NOT EXISTS (SELECT FROM json_array_elements(answers) answer
  WHERE answer ->> 'by' = $6 AND answer -> 'voided' IS NULL))`;
const IN_GROUP = `${OPEN} AND (${GROUP}) = (mine.hash, mine.owner_id) AND ${NEEDS_CALLER} ORDER BY expires_at, id`;

// The index groups open cards by audience and owner. This hops from group to group and reads only the front of the
// caller's, so that other people's cards cost nothing.
const INBOX_CARDS = {
  name: "inbox-cards",
  text: `WITH RECURSIVE groups(hash, owner_id, audience) AS (
      (SELECT ${GROUP}, audience ${OPEN} ORDER BY ${GROUP} LIMIT 1)
      UNION ALL SELECT next.* FROM groups, LATERAL (
        SELECT ${GROUP}, audience ${OPEN} AND (${GROUP}) > (groups.hash, groups.owner_id) ORDER BY ${GROUP} LIMIT 1) next),
    mine AS (
      SELECT * FROM groups WHERE $2::boolean OR (owner_id = $3 AND 'owner' = ANY(audience))
        OR audience && ARRAY(SELECT json_array_elements_text($4::json)))
    SELECT json_build_object(
      'ids', (SELECT coalesce(json_agg(id ORDER BY expires_at, id), '[]') FROM (
        SELECT front.* FROM mine, LATERAL (SELECT id, expires_at ${IN_GROUP} LIMIT $5::int) front
        ORDER BY expires_at, id LIMIT $5::int) soonest),
      'count', (SELECT count(*) FROM (
        SELECT FROM mine, LATERAL (SELECT ${IN_GROUP} LIMIT ${COUNTED_AT_MOST}) front LIMIT ${COUNTED_AT_MOST}) counted)
    )::text AS result`,
};

export const getInbox: Handler<"get_inbox"> = async ({ everyone, limit }, context) => {
  const { db, pool, principal } = context;
  const [mind_id, owner_id] = [principal.mindId, principal.person.id];
  const proposed: Prisma.LoopWhereInput = { mind_id, status: "proposed", lineage: everyone ? undefined : { owner_id } };
  const proposals = await readLoops(context, { limit }, proposed, ROOM);
  const proposalCount = proposals.next_cursor
    ? await db.loop.count({ where: proposed, take: COUNTED_AT_MOST })
    : proposals.items.length;
  const values = [
    mind_id,
    String(everyone),
    owner_id,
    JSON.stringify(namesOf(principal)),
    String(limit),
    principal.person.email,
  ];
  const { ids, count } = await sqlOn(pool)<{ ids: string[]; count: number }>(INBOX_CARDS, values);
  const load = async (some: string[]): Promise<Card[]> => {
    const rows = await db.card.findMany({
      where: { id: { in: some } },
      orderBy: [{ expires_at: "asc" }, { id: "asc" }],
    });
    return rows.map(cardOf);
  };
  const { items: cards } = await readPage(context, { limit }, { bytes: wholeRow("cards"), keys: ids, load }, ROOM);
  const shown = cards.filter((card) => card.status === "open");
  return {
    proposals: proposals.items,
    cards: await cardViews(context, shown),
    count: Math.min(proposalCount + count - (cards.length - shown.length), COUNTED_AT_MOST),
  };
};
