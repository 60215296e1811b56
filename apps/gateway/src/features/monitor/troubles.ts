import type { TroubledLoop } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { LOOPS_WITH_QUEUES, OVERDUE_MS, type Scope } from "./scope";
import { type LoopFacts, troubleKinds, troubleOf } from "./trouble-kinds";

const LISTED_AT_MOST = 100;
const ESCALATIONS_READ = 1000;
const ENDINGS_READ = 20;

/** The loops that need a look, each under what holds it up now. */
export async function troubledLoops(db: Db, scope: Scope, now: number): Promise<TroubledLoop[]> {
  const suspects = await factsOfSuspects(db, scope, now);
  const troubled = suspects.flatMap((facts) => {
    const trouble = troubleOf(facts, now);
    return trouble ? { loop_id: facts.loop_id, name: facts.name, ...trouble, since: toInstant(trouble.since) } : [];
  });
  return troubled.sort((a, b) => troubleKinds.indexOf(a.kind) - troubleKinds.indexOf(b.kind)).slice(0, LISTED_AT_MOST);
}

function factsOfSuspects(db: Db, { mindId, loop }: Scope, now: number): Promise<LoopFacts[]> {
  // Each part of the union reads one small index, so that healthy loops cost nothing.
  const suspects = loop
    ? Prisma.sql`ARRAY[${loop.id}::uuid]`
    : Prisma.sql`ARRAY(
        SELECT id FROM loops WHERE mind_id = ${mindId}::uuid AND status <> 'retired'
          AND (paused_reason IS NOT NULL OR failures > 0 OR last_skip IS NOT NULL)
        UNION SELECT id FROM loops WHERE next_slot_at < ${new Date(now - OVERDUE_MS)}
        UNION (SELECT loop_id FROM cards WHERE mind_id = ${mindId}::uuid AND kind = 'escalation'
          ORDER BY id DESC LIMIT ${ESCALATIONS_READ})
        UNION SELECT unnest(${LOOPS_WITH_QUEUES}))`;
  return db.$queryRaw<LoopFacts[]>`
    SELECT id AS loop_id, name, status, paused_reason, failures, last_failure_at, backoff_until,
      least(next_slot_at, drain_at) AS due_at, skips.count AS skipped, skips.due_at AS skipped_since,
      queue.count::int AS queued, queue.since AS queued_since,
      CASE WHEN skips.count > 0 OR queue.count > 0 THEN (spec -> 'budget' ->> 'max_open_cases')::int <= (
        SELECT sum(sharer.open_cases) FROM loops sharer
        WHERE sharer.lineage_id = l.lineage_id AND (sharer.id = l.id OR (l.rollout = 'active' AND sharer.status = 'retired'))
      ) ELSE false END AS is_full,
      (SELECT coalesce(json_agg(json_build_object('status', status, 'code', outcome ->> 'code',
          'reason', left(outcome ->> 'reason', 400), 'at', ended_at) ORDER BY ended_at DESC, id DESC), '[]') FROM (
        SELECT id, status, outcome, ended_at FROM cases WHERE loop_id BETWEEN l.id AND l.id
        ORDER BY loop_id DESC, id DESC LIMIT ${ENDINGS_READ}) recent
      WHERE ended_at IS NOT NULL AND status <> 'cancelled') AS endings
    FROM loops l
    LEFT JOIN LATERAL (SELECT (last_skip ->> 'count')::int AS count,
      (SELECT due_at FROM firings WHERE loop_id = l.id AND seq = (last_skip ->> 'seq')::bigint)
      WHERE last_skip ->> 'reason' = 'at_capacity') skips ON true,
    LATERAL (SELECT l.queued AS count,
      (SELECT due_at FROM firings WHERE loop_id = l.id AND result = 'queued' ORDER BY seq LIMIT 1) AS since OFFSET 0) queue
    WHERE id = ANY(${suspects}) AND mind_id = ${mindId}::uuid AND status IN ('approved', 'paused')
    ORDER BY failures DESC, id DESC`;
}
