import { setTimeout as pause } from "node:timers/promises";
import { invalid, type ParsedInputOf, quote, Refusal, suggest } from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { HALTS_TRUSTED_MS } from "../../catalog/connections/permit";
import { type Halt, toHalt } from "../../catalog/halts/halts";
import { actorOf } from "../../platform/access/principal";
import { newId } from "../../platform/db/ids";
import { topics } from "../../platform/signals/signals";
import { countUnderWay } from "../../runtime/halts/under-way";
import { haltJobs } from "../../runtime/halts/waits";
import { findProgram } from "../../runtime/store/find-program";
import type { Context, Handler } from "./deps";
import { factsOf, haltView, requireSay } from "./view";

/** For a timer that fires early, and for clocks that differ in pace. */
const MARGIN_MS = 25;

export const createHalt: Handler<"create_halt"> = async (input, context) => {
  const { db, clock, principal } = context;
  const { loop_id, ...what } = await subjectOf(input, context);
  const key = { ...what, mind_id: principal.mindId, cause: "person" as const };
  const made = { id: newId(), loop_id, note: input.note?.trim() || null, created_by: actorOf(principal) };
  const data = { ...key, ...made, created_at: new Date(clock.now()) };
  const facts = factsOf(await haltView(context, data));

  const halt = await changeCatalog(context, async (tx, changed) => {
    const existing = await tx.halt.findFirst({ where: key });
    if (existing) return toHalt(existing);
    changed("halt.created", facts, { loop_id: loop_id ?? undefined });
    return toHalt(await tx.halt.create({ data }));
  });
  if (halt.id !== data.id) context.foundExisting();

  // A repeat waits too: the first request may not have answered yet.
  await pause(HALTS_TRUSTED_MS + MARGIN_MS);
  await tellRunningCases(context, halt);
  return { ...(await haltView(context, halt)), under_way: await countUnderWay(db, halt, clock.now()) };
};

async function subjectOf(
  { scope, target }: ParsedInputOf<"create_halt">,
  context: Context,
): Promise<Pick<Halt, "scope" | "subject" | "loop_id">> {
  const { principal } = context;
  const bad = (message: string): Refusal => invalid([{ path: "target", message }]);
  if (scope === "loop") {
    if (!target) throw bad("Give the loop_id of the loop to halt.");
    const { id, lineageId } = await findProgram(context, target);
    const subject = { scope, subject: lineageId, loop_id: id };
    await requireSay(context, subject);
    return subject;
  }
  await requireSay(context, { scope, subject: "", loop_id: null });
  if (scope === "mind") {
    if (target && target !== principal.mindId) throw bad("A halt of the Mind takes no target. Leave it out.");
    return { scope, subject: "", loop_id: null };
  }
  if (!target) throw bad("Give the name of the connection to halt.");
  const { connections } = await context.catalogs.current(principal.mindId);
  if (connections.has(target)) return { scope, subject: target, loop_id: null };
  throw new Refusal("not_found", `There is no connection ${quote(target)}. ${suggest(target, connections.keys())}`);
}

/**
 * Calls that wait for a place, a worker or their next try could not leave anyway, but their cases should say that they
 * wait, and their timeouts should stop. They are noted under an id that no halt has, which makes them due now.
 */
async function tellRunningCases({ db, signals }: Context, { mind_id, scope, subject }: Halt): Promise<void> {
  const noted = await db.$executeRaw`
    INSERT INTO halt_waits (halt_id, kind, id, mind_id, lineage_id)
    SELECT ${newId()}::uuid, 'case', id, mind_id, lineage_id FROM cases
    WHERE mind_id = ${mind_id}::uuid AND status = 'running' AND (${scope !== "loop"} OR lineage_id::text = ${subject})`;
  if (noted > 0) signals.publish(topics.due(haltJobs.case));
}
