import type { Actor, EventView, JsonObject, Page, ParsedInputOf } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Event, Prisma } from "../../platform/db/generated/client";
import { optionalIdOf } from "../../platform/db/ids";
import { earlierThan, toPage } from "../../platform/db/paging";

export type EventQuery = ParsedInputOf<"list_events">;
export type EventFilter = Omit<Partial<EventQuery>, "limit" | "cursor">;

const COMMON_TYPES = ["case.started", "case.ended", "card.opened", "card.answered"];
const GATEWAY: Actor = { kind: "gateway", name: "Loopgate" };

export async function listEvents(db: Db, mindId: string, query: EventQuery): Promise<Page<EventView>> {
  const rows = await db.event.findMany({
    where: {
      mind_id: mindId,
      loop_id: optionalIdOf("loop", query.loop_id),
      case_id: optionalIdOf("case", query.case_id),
      goal_id: optionalIdOf("goal", query.goal_id),
      type: typeFilter(query.type),
      seq: earlierThan(query),
    },
    orderBy: { seq: "desc" },
    take: query.limit + 1,
  });
  return toPage(rows, query, (row) => String(row.seq), eventView);
}

function typeFilter(type: string | undefined): string | Prisma.StringFilter | undefined {
  if (type === undefined || type.includes(".")) return type;
  // Saying what cannot match anyway lets the planner use the indexes that leave those out.
  const notIn = COMMON_TYPES.some((common) => common.startsWith(`${type}.`)) ? undefined : COMMON_TYPES;
  // Prisma passes the wildcards of LIKE through.
  return { startsWith: `${type.replaceAll(/[\\%_]/g, "\\$&")}.`, notIn };
}

/** The same filter as the list's, for events that are already loaded. */
export function matches(event: EventView, filter: EventFilter): boolean {
  const { type } = filter;
  return (
    (["loop_id", "case_id", "goal_id"] as const).every((id) => !filter[id] || filter[id] === event[id]) &&
    (!type || type === (type.includes(".") ? event.type : event.type.split(".")[0]))
  );
}

export function eventView(row: Event): EventView {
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
