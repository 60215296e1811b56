import { type PastCase, type Recording, recordingOf } from "@loopgate/engine";
import { parseJson } from "@loopgate/spec";
import { sqlOn } from "../../platform/db/sql";
import { findProgram } from "../../runtime/store/find-program";
import { CASE_WITH_STEPS, type CaseWithSteps, storedCaseOf } from "../../runtime/store/stored-case";
import type { Context } from "./deps";

const HISTORY_CASES = 50;
// A recording may hold 16 MiB.
const REGRESSIONS_PER_PAGE = 20;

// The loop is named as a range, so that only the index on (loop_id, id) gives the order.
const LAST_ENDED = {
  name: "last-ended-cases",
  text: `SELECT coalesce(json_agg(id ORDER BY id DESC), '[]')::text AS result FROM (
    SELECT recent.id FROM loops l, LATERAL (
      SELECT id FROM cases WHERE loop_id BETWEEN l.id AND l.id AND ended_at IS NOT NULL
      ORDER BY loop_id DESC, id DESC LIMIT ${HISTORY_CASES}) recent
    WHERE l.lineage_id = $1 ORDER BY recent.id DESC LIMIT ${HISTORY_CASES}) newest`,
};

const ENDED_CASE = {
  name: "ended-case",
  text: `SELECT ${CASE_WITH_STEPS}::text AS result FROM cases c WHERE id = $1`,
};

/** A lineage's regressions, newest first, with one page in memory at a time. */
export async function* pinnedCases(
  context: Context,
  lineageId: string,
): AsyncGenerator<PastCase & { id: string; name: string }> {
  let before: string | undefined;
  do {
    const page: { id: string; name: string; loop_id: string; recording: string }[] =
      await context.db.regression.findMany({
        where: { lineage_id: lineageId, id: { lt: before } },
        select: { id: true, name: true, loop_id: true, recording: true },
        orderBy: { id: "desc" },
        take: REGRESSIONS_PER_PAGE,
      });
    for (const { id, name, loop_id, recording } of page) {
      yield {
        id,
        name,
        recording: parseJson<Recording>(recording),
        ran: (await findProgram(context, loop_id)).program,
      };
    }
    before = page[REGRESSIONS_PER_PAGE - 1]?.id;
  } while (before);
}

/** A lineage's last ended cases, of any revision, newest first. */
export async function* recentCases(context: Context, lineageId: string): AsyncGenerator<PastCase> {
  const sql = sqlOn(context.pool);
  for (const id of await sql<string[]>(LAST_ENDED, [lineageId])) {
    const found = await sql<CaseWithSteps | null>(ENDED_CASE, [id]);
    // Retention may have taken it since it was listed.
    if (!found) continue;
    const { loopId, state } = storedCaseOf(found);
    const { program } = await findProgram(context, loopId);
    yield { recording: recordingOf(program, state), ran: program };
  }
}
