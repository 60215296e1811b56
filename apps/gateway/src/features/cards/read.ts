import { type CardView, notFound } from "@loopgate/spec";
import { idOf, optionalIdOf } from "../../platform/db/ids";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { olderThan } from "../../platform/db/paging";
import { sqlOn } from "../../platform/db/sql";
import { type Card, type CardRow, cardOf } from "../../runtime/store/card";
import { findProgram } from "../../runtime/store/find-program";
import type { Context, Handler } from "./deps";
import { cardViews } from "./view";

const READ_CARD = {
  name: "read-card",
  text: "SELECT to_json(k)::text AS result FROM cards k WHERE id = $1 AND mind_id = $2",
};

export async function readCard({ pool, principal }: Context, cardId: string): Promise<Card> {
  const row = await sqlOn(pool)<CardRow | null>(READ_CARD, [idOf("card", cardId), principal.mindId]);
  if (!row) throw notFound("card");
  return cardOf(row);
}

export const getCard: Handler<"get_card"> = async ({ card_id }, context) =>
  (await cardViews(context, [await readCard(context, card_id)]))[0] as CardView;

export const listCards: Handler<"list_cards"> = async (input, context) => {
  const { db, principal } = context;
  if (input.loop_id !== undefined) await findProgram(context, input.loop_id);
  return readNewest(context, input, db.card, {
    bytes: wholeRow("cards"),
    where: {
      mind_id: principal.mindId,
      id: olderThan(input),
      status: input.status,
      kind: input.kind,
      loop_id: input.loop_id,
      case_id: optionalIdOf("case", input.case_id),
      goal_id: optionalIdOf("goal", input.goal_id),
    },
    load: async (query) => cardViews(context, (await db.card.findMany(query)).map(cardOf)),
  });
};
