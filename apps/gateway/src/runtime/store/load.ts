import type { Sql } from "../../platform/db/sql";
import type { CardRow } from "./card";
import type { LoadedCase } from "./load-cases";
import { BATCH_BYTES, casesSql } from "./load-cases";
import type { LineageRow } from "./locked-lineage";
import type { LoopRow } from "./locked-loop";
import { loadWindows } from "./mandate-sql";
import type { Window } from "./stored-mandate";

/** What a change needs of one lineage. Its live loops are always loaded. */
export interface Scope {
  lineageId: string;
  /** A loop that it needs even if that is retired or rejected. */
  loopId?: string;
  caseIds?: readonly string[];
  /** A card of one of those cases, or of that loop, that it needs even if closed. */
  cardId?: string;
  /** It may start a case, so open cases and queued deliveries are counted. */
  admits?: boolean;
  /** It starts queued deliveries. */
  drains?: boolean;
  deliveryKeys?: readonly string[];
  /** The size of the values that it brings along, if they may be large. */
  bytes?: number;
  /** By case: past steps that an earlier try has asked for. */
  steps?: Record<string, number[]>;
  /** Windows of its mandate's limits that an earlier try assumed to have room. */
  windows?: Window[] | undefined;
}

export interface LoadedLineage extends LineageRow {
  catalog_version: number;
  loops: LoopRow[] | null;
}

interface Loaded {
  lineages: LoadedLineage[] | null;
  cases: LoadedCase[] | null;
  cards: { lineage_id: string; card: CardRow }[] | null;
}

const DRAINED_AT_ONCE = 32;

const QUEUED = "FROM firings WHERE loop_id = l.id AND result = 'queued'";
const OPEN = "FROM cases WHERE loop_id = l.id AND ended_at IS NULL";

// A delivery that left a queue unhandled, and that no other revision holds or has acted on, is new if it comes again.
const WAS_DROPPED = `(SELECT bool_or(result = 'skipped') AND bool_and(result = 'skipped'
    OR (SELECT rollout FROM cases WHERE id = copy.case_id) IS NOT DISTINCT FROM 'shadow')
  FROM firings copy WHERE delivery = d.delivery)`;

const LOOPS = `SELECT json_agg(loop ORDER BY version) FROM (
  SELECT id, version, status, rollout, paused_reason, approved_at, approved_targets, next_slot_at, drain_at, last_skip,
    failures, last_failure_at, backoff_until, scores, scores_since,
    CASE WHEN want.admits THEN (SELECT count(*) ${OPEN}) END AS open_cases,
    (SELECT count(*) FROM cards WHERE loop_id = l.id AND status = 'open' AND kind = 'escalation') AS open_escalations,
    EXISTS (SELECT ${QUEUED}) AS has_queue,
    CASE WHEN want.keys IS NOT NULL THEN
      (SELECT json_build_object('count', count(*), 'bytes', coalesce(sum(bytes), 0)) ${QUEUED}) END AS queue,
    CASE WHEN want.drains THEN (SELECT json_agg(front ORDER BY seq) FROM
      (SELECT seq, delivery, CASE WHEN bytes <= $5::float8 THEN trigger END AS trigger, sum(bytes) OVER (ORDER BY seq) - bytes AS before
        FROM (SELECT * ${QUEUED} ORDER BY seq LIMIT ${DRAINED_AT_ONCE}) oldest) front WHERE before < ${BATCH_BYTES}) END AS next_deliveries
  FROM loops l WHERE lineage_id = want.id
    AND (status IN ('proposed', 'approved', 'paused') OR id = ANY(want.loop_ids) OR (SELECT true ${OPEN} LIMIT 1))
) loop`;

export const LOAD = {
  name: "load-lineages",
  text: `SELECT json_build_object(
  'lineages', (SELECT json_agg(lineage) FROM (
    SELECT g.id, g.mind_id, g.owner_id, g.last_firing, g.completed_shadow_at, g.completed_active_at,
      (SELECT catalog_version FROM minds WHERE id = g.mind_id) AS catalog_version,
      (SELECT json_object_agg(day, micros) FROM daily_spend WHERE lineage_id = g.id AND day >= $4::timestamptz::date) AS spent,
      g.mandate::text AS mandate, want.windows IS NOT NULL AS rechecks,
      CASE WHEN g.mandate IS NOT NULL THEN ${loadWindows(["g.mandate_windows", "want.windows"], "$4::timestamptz")} END AS windows,
      CASE WHEN want.keys IS NOT NULL THEN
        (SELECT json_agg(key) FROM deliveries d
          WHERE lineage_id = g.id AND key = ANY(want.keys) AND ${WAS_DROPPED} IS NOT TRUE) END AS seen_keys,
      (${LOOPS}) AS loops
    FROM json_to_recordset($1::json) want(id uuid, loop_ids uuid[], admits boolean, drains boolean, keys text[], windows json)
    JOIN lineages g ON g.id = want.id) lineage),
  'cases', (${casesSql("$2::json", "$5::float8")}),
  'cards', (SELECT json_agg(json_build_object('lineage_id', want.lineage_id, 'card', k))
    FROM json_to_recordset($3::json) want(id uuid, lineage_id uuid) JOIN cards k ON k.id = want.id)
  )::text AS result`,
};

interface Wanted {
  id: string;
  loop_ids: string[];
  admits?: boolean;
  drains?: boolean;
  keys?: string[];
  windows?: Window[] | undefined;
}

/** Reads all that some scopes need in one statement. Call it after taking the locks, so that it sees the last commit. */
export function load(
  sql: Sql,
  scopes: readonly Scope[],
  cases: { id: string; version?: number }[],
  now: string,
  mostBytes: number,
): Promise<Loaded> {
  const wanted = new Map<string, Wanted>();
  for (const { lineageId, loopId, admits, drains, deliveryKeys, windows } of scopes) {
    const want = wanted.get(lineageId) ?? { id: lineageId, loop_ids: [] };
    if (loopId && !want.loop_ids.includes(loopId)) want.loop_ids.push(loopId);
    if (deliveryKeys) want.keys = [...(want.keys ?? []), ...deliveryKeys];
    want.admits ||= admits;
    want.drains ||= drains;
    want.windows ??= windows;
    wanted.set(lineageId, want);
  }
  const cards = scopes
    .filter((scope) => scope.cardId)
    .map((scope) => ({ id: scope.cardId, lineage_id: scope.lineageId }));
  return sql(LOAD, [
    JSON.stringify([...wanted.values()]),
    JSON.stringify(cases),
    JSON.stringify(cards),
    now,
    String(mostBytes),
  ]);
}
