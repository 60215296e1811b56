import type { Actor, EventView, JsonObject } from "@loopgate/spec";
import { makerView } from "../../platform/access/person";
import type { Principal } from "../../platform/access/principal";
import { isAdmin } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Event } from "../../platform/db/generated/client";

const GATEWAY: Actor = { kind: "gateway", name: "Loopgate" };

/** By the first part of the type: what is recorded of things that only an admin may read. */
const FOR_ADMINS: Record<string, string[]> = { connection: ["base_url", "direct_reads"], model_role: ["routes"] };

const who = { select: { id: true, name: true, email: true } } as const;

/** Events with who stands behind each actor, and the name of what each concerns. */
export async function eventViews(db: Db, rows: Event[]): Promise<EventView[]> {
  const actors = rows.map((row) => (row.actor as Actor | null) ?? GATEWAY);
  const keys = await byId(actors.map(keyIdOf), (where) =>
    db.key.findMany({ where, select: { id: true, name: true, person: who, maker: who } }),
  );
  const people = await byId(
    actors.map((actor) => (keyIdOf(actor) ? undefined : actor.id)),
    (where) => db.person.findMany({ where, ...who }),
  );
  const loops = await byId(
    rows.map((row) => row.loop_id),
    (where) => db.loop.findMany({ where, select: { id: true, name: true } }),
  );
  const goals = await byId(
    rows.map((row) => row.goal_id),
    (where) => db.goal.findMany({ where, select: { id: true, slug: true } }),
  );
  return rows.map(({ seq, at, type, loop_id, case_id, card_id, goal_id, data }, index) => {
    const actor = actors[index] ?? GATEWAY;
    const key = keys.get(keyIdOf(actor) ?? "");
    const person = key?.person ?? people.get(actor.id ?? "");
    return {
      event_id: String(seq),
      at: toInstant(at),
      type,
      actor: {
        ...actor,
        ...(person && { person_id: person.id, email: person.email }),
        ...(key && { key: { key_id: key.id, name: key.name, made_by: makerView(key.maker) } }),
      },
      about: goals.get(goal_id ?? "")?.slug ?? loops.get(loop_id ?? "")?.name ?? null,
      loop_id,
      case_id,
      card_id,
      goal_id,
      data: data as JsonObject,
    };
  });
}

/** Every way of reading the log ends in this. */
export function shownTo(principal: Principal, event: EventView): EventView {
  const hidden = isAdmin(principal) ? undefined : FOR_ADMINS[event.type.split(".")[0] ?? ""];
  if (!hidden) return event;
  return {
    ...event,
    data: Object.fromEntries(Object.entries(event.data).filter(([field]) => !hidden.includes(field))),
  };
}

function keyIdOf({ kind, id, key_id }: Actor): string | undefined {
  return kind === "agent" ? id : key_id;
}

async function byId<Row extends { id: string }>(
  ids: (string | null | undefined)[],
  find: (where: { id: { in: string[] } }) => Promise<Row[]>,
): Promise<Map<string, Row>> {
  const wanted = [...new Set(ids.flatMap((id) => id ?? []))];
  return new Map((wanted.length > 0 ? await find({ id: { in: wanted } }) : []).map((row) => [row.id, row]));
}
