import { type PastCase, type Recording, recordingOf } from "@loopgate/engine";
import type { Quota } from "@loopgate/spec";
import { costOfBytes, OverQuota, parseJson } from "@loopgate/spec";
import { sqlOn } from "../../platform/db/sql";
import { findProgram } from "../../runtime/store/find-program";
import { WHOLE_BYTES } from "../../runtime/store/load-plan";
import { CASE_WITH_STEPS, type CaseWithSteps, storedCaseOf } from "../../runtime/store/stored-case";
import type { Context } from "./deps";

const HISTORY_CASES = 50;
const PAGE_BYTES = 1024 * 1024;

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
  text: `SELECT json_build_object('bytes', bytes, 'whole', CASE WHEN bytes <= $2::float8 THEN ${CASE_WITH_STEPS} END)::text AS result
    FROM cases c, LATERAL (SELECT ${WHOLE_BYTES} AS bytes) sized WHERE id = $1`,
};

/** A lineage's regressions, newest first, with one page in memory at a time. The quota pays before each is loaded. */
export async function* pinnedCases(
  context: Context,
  lineageId: string,
  quota: Quota,
): AsyncGenerator<PastCase & { id: string; name: string }> {
  const sizes = await context.db.$queryRaw<{ id: string; bytes: number }[]>`
    SELECT id, octet_length(recording) AS bytes FROM regressions WHERE lineage_id = ${lineageId}::uuid ORDER BY id`;
  while (sizes.length > 0) {
    const ids: string[] = [];
    for (let room = PAGE_BYTES, next = sizes.pop(); next; next = room > 0 ? sizes.pop() : undefined) {
      quota.spend(costOfBytes(next.bytes));
      room -= next.bytes;
      ids.push(next.id);
    }
    const select = { id: true, name: true, loop_id: true, recording: true } as const;
    for (const { id, name, loop_id, recording } of await context.db.regression.findMany({
      where: { id: { in: ids } },
      select,
      orderBy: { id: "desc" },
    })) {
      yield {
        id,
        name,
        recording: parseJson<Recording>(recording),
        ran: (await findProgram(context, loop_id)).program,
      };
    }
  }
}

/** A lineage's last ended cases, of any revision, newest first. */
export async function* lastEndedCases(context: Context, lineageId: string, quota: Quota): AsyncGenerator<PastCase> {
  const sql = sqlOn(context.pool);
  for (const id of await sql<string[]>(LAST_ENDED, [lineageId])) {
    const found = await sql<{ bytes: number; whole: CaseWithSteps | null } | null>(ENDED_CASE, [
      id,
      String(context.threads.limits.bytes),
    ]);
    // Retention may have taken it since it was listed.
    if (!found) continue;
    if (!found.whole) throw new OverQuota();
    quota.spend(costOfBytes(found.bytes));
    const { loopId, state } = storedCaseOf(found.whole);
    const { program } = await findProgram(context, loopId);
    yield { recording: quota.run(() => recordingOf(program, state)), ran: program };
  }
}
