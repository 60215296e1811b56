import { countOf, shorten, type TroubledLoop } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { LOOPS_WITH_QUEUES, OVERDUE_MS, type Scope } from "./scope";

interface Row extends Pick<TroubledLoop, "loop_id" | "name" | "kind"> {
  paused_reason: string | null;
  failures: number;
  last_failure_at: Date | null;
  last_error: string | null;
  backoff_until: Date | null;
  due_at: Date | null;
  skipped: number | null;
  skipped_since: Date | null;
  queued_since: Date | null;
}

const LISTED_AT_MOST = 100;

const pauseReasons: Record<string, string> = {
  action_changed: "An action that it calls has changed since it was approved. Check the change, then resume it.",
  quality_too_low: "Too few of its recent cases passed its quality checks. Look at them, then resume it.",
  schedule_broken: "Its schedule can no longer be worked out. Propose a revision with a new trigger.",
};

/** The loops that need a look, each under its gravest trouble. */
export async function troubledLoops(db: Db, { mindId, loop }: Scope, now: number): Promise<TroubledLoop[]> {
  const late = new Date(now - OVERDUE_MS);
  // Each part of the union reads one small index, so that healthy loops cost nothing.
  const suspects = loop
    ? Prisma.sql`ARRAY[${loop.id}::uuid]`
    : Prisma.sql`ARRAY(
        SELECT id FROM loops WHERE mind_id = ${mindId}::uuid AND status <> 'retired'
          AND (paused_reason IS NOT NULL OR failures > 0 OR last_skip IS NOT NULL)
        UNION SELECT id FROM loops WHERE next_slot_at < ${late}
        UNION SELECT unnest(${LOOPS_WITH_QUEUES}))`;
  const rows = await db.$queryRaw<Row[]>`
    WITH facts AS MATERIALIZED (
      SELECT id AS loop_id, mind_id, name, status, paused_reason, failures, last_failure_at, backoff_until,
        least(next_slot_at, drain_at) AS due_at, (last_skip ->> 'seq')::bigint AS skip_seq,
        CASE WHEN last_skip ->> 'reason' = 'at_capacity' THEN (last_skip ->> 'count')::int END AS skipped,
        (SELECT due_at FROM firings WHERE loop_id = l.id AND result = 'queued' ORDER BY seq LIMIT 1) AS queued_since
      FROM loops l WHERE id = ANY(${suspects})),
    judged AS (
      SELECT *, CASE
        WHEN status = 'paused' AND paused_reason IS NOT NULL THEN 'paused'
        WHEN status <> 'approved' THEN NULL
        WHEN due_at < ${late} THEN 'overdue'
        WHEN failures > 0 THEN 'failing'
        WHEN skipped > 0 OR queued_since < ${late} THEN 'at_capacity' END AS kind
      FROM facts WHERE mind_id = ${mindId}::uuid)
    SELECT listed.*,
      (SELECT due_at FROM firings WHERE loop_id = listed.loop_id AND seq = skip_seq) AS skipped_since,
      (SELECT outcome ->> 'reason' FROM (
        SELECT status, outcome FROM cases WHERE loop_id BETWEEN listed.loop_id AND listed.loop_id
        ORDER BY loop_id DESC, id DESC LIMIT 20) recent WHERE kind = 'failing' AND status = 'failed' LIMIT 1) AS last_error
    FROM (SELECT *, array_position('{paused,overdue,failing,at_capacity}', kind) AS rank FROM judged WHERE kind IS NOT NULL
      ORDER BY rank, failures DESC, loop_id DESC LIMIT ${LISTED_AT_MOST}) listed
    ORDER BY rank, failures DESC, loop_id DESC`;
  return rows.map((row) => {
    const { reason, since } = explain(row, now);
    return { loop_id: row.loop_id, name: row.name, kind: row.kind, reason, since: toInstant(since) };
  });
}

function explain(row: Row, now: number): { reason: string; since: Date | null } {
  switch (row.kind) {
    case "paused":
      return { reason: `The gateway paused it. ${pauseReasons[row.paused_reason ?? ""] ?? ""}`.trim(), since: null };
    case "overdue":
      return { reason: "A run is due and no worker has started it. Check that a worker is up.", since: row.due_at };
    case "failing": {
      const sentences = [
        row.failures === 1 ? "Its last run failed." : `It has failed ${row.failures} times in a row.`,
        row.backoff_until && row.backoff_until.getTime() > now && "It is backing off before the next.",
        row.last_error && `The last error: ${shorten(row.last_error, 200)}`,
      ];
      return { reason: sentences.filter(Boolean).join(" "), since: row.last_failure_at };
    }
    case "at_capacity": {
      const effect = row.skipped ? `It skipped ${countOf(row.skipped, "run")}` : "Deliveries are queueing";
      const wayOut = "Answer or cancel one, or raise max_open_cases in a revision.";
      const since = row.skipped ? row.skipped_since : row.queued_since;
      return { reason: `${effect}, because it has as many cases open as it may. ${wayOut}`, since };
    }
  }
}
