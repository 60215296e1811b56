import type { HaltedCase } from "@loopgate/spec";
import type { Halt } from "../../catalog/halts/halts";
import { actorOf } from "../../platform/access/principal";
import { Prisma } from "../../platform/db/generated/client";
import { olderThan, toPage } from "../../platform/db/paging";
import { cancelCase } from "../../runtime/cases/cancel";
import type { Handler } from "./deps";
import { findHalt, requireSay } from "./view";

const CANCELLED_AT_ONCE = 1000;
const CALLS_OF_A_CASE = 20;
const LONGEST_ARGS = 2000;

/** SQL for the open cases `c` that wait under a halt. */
function casesUnder({ id }: Halt): Prisma.Sql {
  return Prisma.sql`FROM halt_waits w JOIN cases c ON c.id = w.id
    WHERE w.halt_id = ${id}::uuid AND w.kind = 'case' AND c.ended_at IS NULL`;
}

export const listHaltedCases: Handler<"list_halted_cases"> = async (input, context) => {
  const { db } = context;
  const halt = await findHalt(context, input.halt_id);
  const before = olderThan(input)?.lt;
  const rows = await db.$queryRaw<HaltedCase[]>`
    SELECT c.id AS case_id, c.loop_id, (SELECT name FROM loops WHERE id = c.loop_id) AS loop_name,
      (SELECT coalesce(json_agg(call), '[]') FROM (
        SELECT data -> 'id' AS step_id, data -> 'action' AS action, data -> 'effect' AS effect,
          CASE WHEN data ->> 'action' IS NOT NULL AND length(data ->> 'args') <= ${LONGEST_ARGS} THEN data -> 'args' END AS args
        FROM steps WHERE case_id = c.id AND data -> 'memo' ->> 'phase' = 'halted'
        ORDER BY position LIMIT ${CALLS_OF_A_CASE}) call) AS calls
    ${casesUnder(halt)} ${before ? Prisma.sql`AND w.id < ${before}::uuid` : Prisma.empty}
    ORDER BY w.id DESC LIMIT ${input.limit + 1}`;
  const [counts] = await db.$queryRaw<[{ total: number; queued_deliveries: number }]>`
    SELECT (SELECT count(*)::int ${casesUnder(halt)}) AS total,
      (SELECT count(*)::int FROM halt_waits w
        JOIN loops l ON l.lineage_id = w.id AND l.status = 'approved' JOIN firings f ON f.loop_id = l.id
        WHERE w.halt_id = ${halt.id}::uuid AND w.kind = 'deliveries' AND f.result = 'queued') AS queued_deliveries`;
  const page = toPage(
    rows,
    input,
    (row) => row.case_id,
    (row) => row,
  );
  return { ...page, ...counts };
};

export const cancelHaltedCases: Handler<"cancel_halted_cases"> = async ({ halt_id }, context) => {
  const halt = await findHalt(context, halt_id);
  await requireSay(context, halt);
  const actor = actorOf(context.principal);
  const rows = await context.db.$queryRaw<{ id: string; lineage_id: string }[]>`
    SELECT c.id, c.lineage_id ${casesUnder(halt)} LIMIT ${CANCELLED_AT_ONCE + 1}`;
  const cancelled = rows.slice(0, CANCELLED_AT_ONCE).map(({ id, lineage_id }) =>
    context.store.change({ lineageId: lineage_id, caseIds: [id] }, (lineage) => {
      if (lineage.cases.get(id)?.state.endedAt !== null) return false;
      cancelCase(lineage, id, actor, `Cancelled by ${actor.name} while it waited under a halt.`);
      return true;
    }),
  );
  return { cancelled: (await Promise.all(cancelled)).filter(Boolean).length, more: rows.length > CANCELLED_AT_ONCE };
};
