import type { Actor, EventView, JsonObject, Page, ParsedInputOf } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Event, Prisma } from "../../platform/db/generated/client";
import { optionalIdOf } from "../../platform/db/ids";
import type { PageDeps } from "../../platform/db/large-rows";
import { readPage, wholeRow } from "../../platform/db/large-rows";
import { literally } from "../../platform/db/like";
import type { PageRequest } from "../../platform/db/paging";
import { earlierThan } from "../../platform/db/paging";

export type EventQuery = ParsedInputOf<"list_events">;
export type EventFilter = Omit<Partial<EventQuery>, "limit" | "cursor">;

const COMMON_TYPES = ["case.started", "case.ended", "card.opened", "card.answered"];
const GATEWAY: Actor = { kind: "gateway", name: "Loopgate" };

export function listEvents(deps: PageDeps, mindId: string, query: EventQuery): Promise<Page<EventView>> {
  const where = {
    mind_id: mindId,
    loop_id: optionalIdOf("loop", query.loop_id),
    case_id: optionalIdOf("case", query.case_id),
    goal_id: optionalIdOf("goal", query.goal_id),
    type: typeFilter(query.type),
    seq: earlierThan(query),
  };
  return readEventPage(deps, query, where, "desc");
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
      (await db.event.findMany({ where: { seq: { in: keys.map(BigInt) } }, orderBy })).map(eventView),
  });
}

function typeFilter(type: string | undefined): string | Prisma.StringFilter | undefined {
  if (type === undefined || type.includes(".")) return type;
  // Saying what cannot match anyway lets the planner use the indexes that leave those out.
  const notIn = COMMON_TYPES.some((common) => common.startsWith(`${type}.`)) ? undefined : COMMON_TYPES;
  return { startsWith: `${literally(type)}.`, notIn };
}

/** The same filter as the list's, for events that are already loaded. */
export function matches(event: EventView, filter: EventFilter): boolean {
  const { type } = filter;
  return (
    (["loop_id", "case_id", "goal_id"] as const).every((id) => !filter[id] || filter[id] === event[id]) &&
    (!type || type === (type.includes(".") ? event.type : event.type.split(".")[0]))
  );
}

function eventView(row: Event): EventView {
  return {
    event_id: String(row.seq),
    at: toInstant(row.at),
    type: row.type,
    actor: (row.actor as Actor | null) ?? GATEWAY,
    loop_id: row.loop_id,
    case_id: row.case_id,
    card_id: row.card_id,
    goal_id: row.goal_id,
    data: row.data as JsonObject,
  };
}
