import { type HaltView, type JsonObject, notFound } from "@loopgate/spec";
import { type Halt, toHalt } from "../../catalog/halts/halts";
import { isAdmin, owns, requireGrant, requireOwner } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { idOf } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Context, Handler } from "./deps";

type Subject = Pick<Halt, "scope" | "subject" | "loop_id">;
type HaltedLoops = Map<string | null, { name: string; lineage: { owner_id: string } }>;

async function loopsOf({ db }: Context, halts: Subject[]): Promise<HaltedLoops> {
  const ids = halts.flatMap((halt) => halt.loop_id ?? []);
  if (ids.length === 0) return new Map();
  const select = { id: true, name: true, lineage: { select: { owner_id: true } } };
  return new Map((await db.loop.findMany({ where: { id: { in: ids } }, select })).map((loop) => [loop.id, loop]));
}

function toView({ principal }: Context, halt: Halt, loops: HaltedLoops): HaltView {
  const { id, scope, subject, cause, loop_id, note, created_by } = halt;
  const loop = loops.get(loop_id);
  const connection = scope === "connection" ? subject : null;
  const isTheirs = loop ? owns(principal, loop.lineage.owner_id) : isAdmin(principal);
  return {
    halt_id: id,
    scope,
    target: loop_id ?? connection,
    name: loop?.name ?? connection,
    lineage_id: scope === "loop" ? subject : null,
    cause,
    note,
    created_by,
    created_at: toInstant(halt.created_at),
    may_lift:
      cause === "person" && isTheirs && principal.kind === "person" && principal.grants.includes("manage_loops"),
  };
}

export async function haltView(context: Context, halt: Halt): Promise<HaltView> {
  return toView(context, halt, await loopsOf(context, [halt]));
}

/** What the audit log keeps of a halt. */
export function factsOf({ halt_id, scope, target, name, note }: HaltView): JsonObject {
  return { halt_id, scope, target, name, note };
}

export const listHalts: Handler<"list_halts"> = async (input, context) => {
  const where = { mind_id: context.principal.mindId, id: olderThan(input) };
  const halts = (await context.db.halt.findMany({ where, orderBy: { id: "desc" }, take: input.limit + 1 })).map(toHalt);
  const loops = await loopsOf(context, halts);
  return toPage(
    halts,
    input,
    ({ id }) => id,
    (halt) => toView(context, halt, loops),
  );
};

export async function findHalt({ db, principal }: Context, haltId: string): Promise<Halt> {
  const row = await db.halt.findFirst({ where: { id: idOf("halt", haltId), mind_id: principal.mindId } });
  if (!row) throw notFound("halt in force");
  return toHalt(row);
}

/** A loop is its owner's to halt and to let go. Anything wider is an admin's. */
export async function requireSay(context: Context, halt: Subject): Promise<void> {
  const loop = (await loopsOf(context, [halt])).get(halt.loop_id);
  if (loop) requireOwner(context.principal, loop.lineage.owner_id, "loop");
  else requireGrant(context.principal, "admin", "Ask an admin. You can halt the loops that you own.");
}
