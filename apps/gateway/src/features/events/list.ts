import type { EventView, Page, ParsedInputOf } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import type { Prisma } from "../../platform/db/generated/client";
import type { PageDeps } from "../../platform/db/large-rows";
import { readPage, wholeRow } from "../../platform/db/large-rows";
import type { PageRequest } from "../../platform/db/paging";
import { earlierThan } from "../../platform/db/paging";
import { whereOf } from "./filter";
import { eventViews, shownTo } from "./view";

export async function listEvents(
  deps: PageDeps,
  principal: Principal,
  query: ParsedInputOf<"list_events">,
): Promise<Page<EventView>> {
  const where = { ...(await whereOf(deps.db, principal.mindId, query)), seq: earlierThan(query) };
  const { items, next_cursor } = await readEventPage(deps, query, where, "desc");
  return { items: items.map((event) => shownTo(principal, event)), next_cursor };
}

export async function readEventPage(
  { db, threads }: PageDeps,
  request: PageRequest,
  where: Prisma.EventWhereInput,
  order: Prisma.SortOrder,
): Promise<Page<EventView>> {
  const orderBy = { seq: order };
  const found = await db.event.findMany({ where, orderBy, select: { seq: true }, take: request.limit + 1 });
  return readPage({ db, threads }, request, {
    bytes: wholeRow("events", "seq = key::bigint"),
    keys: found.map(({ seq }) => String(seq)),
    load: async (keys) =>
      eventViews(db, await db.event.findMany({ where: { seq: { in: keys.map(BigInt) } }, orderBy })),
  });
}
