import type { EventView, ParsedInputOf } from "@loopgate/spec";
import { notFound } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Prisma } from "../../platform/db/generated/client";
import { optionalIdOf } from "../../platform/db/ids";
import { literally } from "../../platform/db/like";
export type EventFilter = Omit<Partial<ParsedInputOf<"list_events">>, "limit" | "cursor">;

const COMMON_TYPES = ["case.started", "case.ended", "card.opened", "card.answered"];
/** None of them is for admins only, or a search would give it away. */
const SEARCHED_FIELDS = ["name", "slug", "email", "action_id", "role", "note", "reason", "detail"];

export async function whereOf(db: Db, mind_id: string, filter: EventFilter): Promise<Prisma.EventWhereInput> {
  const { since, until, search } = filter;
  const person_id = optionalIdOf("person", filter.person_id);
  if (person_id && !(await db.person.count({ where: { mind_id, id: person_id } }))) throw notFound("person");
  return {
    mind_id,
    loop_id: optionalIdOf("loop", filter.loop_id),
    case_id: optionalIdOf("case", filter.case_id),
    goal_id: optionalIdOf("goal", filter.goal_id),
    type: typeFilter(filter.type),
    at: since || until ? { gte: since, lt: until } : undefined,
    AND: [
      person_id ? { OR: await doneBy(db, { mind_id, id: person_id }) } : {},
      search ? { OR: await holding(db, mind_id, search) } : {},
    ],
  };
}

/** The same filter, for events that are already loaded. */
export function matches(event: EventView, filter: EventFilter): boolean {
  const { type, person_id, since, until, search = "" } = filter;
  const { actor, about, data } = event;
  const texts = [event.type, actor.name, actor.email, about, ...SEARCHED_FIELDS.map((field) => data[field])];
  return (
    (["loop_id", "case_id", "goal_id"] as const).every((id) => !filter[id] || filter[id] === event[id]) &&
    (!type || type === (type.includes(".") ? event.type : event.type.split(".")[0])) &&
    (!person_id || person_id === actor.person_id) &&
    !(since && Date.parse(event.at) < Date.parse(since)) &&
    !(until && Date.parse(event.at) >= Date.parse(until)) &&
    texts.some((text) => typeof text === "string" && text.toLowerCase().includes(search.toLowerCase()))
  );
}

function typeFilter(type: string | undefined): string | Prisma.StringFilter | undefined {
  if (type === undefined || type.includes(".")) return type;
  // Saying what cannot match anyway lets the planner use the indexes that leave those out.
  const notIn = COMMON_TYPES.some((common) => common.startsWith(`${type}.`)) ? undefined : COMMON_TYPES;
  return { startsWith: `${literally(type)}.`, notIn };
}

async function doneBy(db: Db, where: Prisma.PersonWhereInput): Promise<Prisma.EventWhereInput[]> {
  const people = await db.person.findMany({
    where,
    select: { id: true, keys: { where: { kind: "agent" }, select: { id: true } } },
  });
  return people
    .flatMap((person) => [person, ...person.keys])
    .map(({ id }) => ({ actor: { path: ["id"], equals: id } }));
}

async function holding(db: Db, mind_id: string, search: string): Promise<Prisma.EventWhereInput[]> {
  const text = { contains: literally(search), mode: "insensitive" } as const;
  const inJson = (field: string): Prisma.JsonFilter => ({
    path: [field],
    string_contains: text.contains,
    mode: text.mode,
  });
  const loops = await db.loop.findMany({ where: { mind_id, name: text }, select: { id: true } });
  const goals = await db.goal.findMany({ where: { mind_id, slug: text }, select: { id: true } });
  return [
    { type: text },
    { actor: inJson("name") },
    { loop_id: { in: loops.map(({ id }) => id) } },
    { goal_id: { in: goals.map(({ id }) => id) } },
    ...SEARCHED_FIELDS.map((field) => ({ data: inJson(field) })),
    ...(await doneBy(db, { mind_id, email: text })),
  ];
}
