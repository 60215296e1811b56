import type { Statement } from "../../platform/db/database";
import type { Sql } from "../../platform/db/sql";
import type { CardRow } from "./card";
import { keyRowSql } from "./keys";
import type { LoadedCase } from "./load-cases";
import { BATCH_BYTES, casesSql } from "./load-cases";
import type { LineageRow } from "./locked-lineage";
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
  /** It starts queued deliveries. */
  drains?: boolean;
  /** The ids of deliveries, to tell whether they were seen. */
  deliveryIds?: readonly string[];
  /** The keys of deliveries, to tell who has them. */
  keys?: readonly string[];
  /** The size of the values that it brings along, if they may be large. */
  bytes?: number;
  /** By case: past steps that an earlier try has asked for. */
  steps?: Record<string, number[]>;
  /** Windows of its mandate's limits that an earlier try assumed to have room. */
  windows?: Window[] | undefined;
}

export interface LoadedLineage extends LineageRow {
  catalog_version: number;
}

interface Loaded {
  lineages: LoadedLineage[] | null;
  cases: LoadedCase[] | null;
  cards: { lineage_id: string; card: CardRow }[] | null;
}

const DRAINED_AT_ONCE = 32;

/** SQL for the oldest QueuedDeliveries that meet a condition, as many as one batch takes. */
export function frontSql(condition: string, mostBytes: string, more = ""): string {
  return `SELECT json_agg(front ORDER BY seq) FROM
    (SELECT seq, delivery AS id, key, bytes, CASE WHEN bytes <= ${mostBytes} THEN trigger END AS trigger,
        sum(bytes) OVER (ORDER BY seq) - bytes AS before${more}
      FROM (SELECT * FROM firings WHERE result = 'queued' AND ${condition} ORDER BY seq LIMIT ${DRAINED_AT_ONCE}) oldest) front
    WHERE before < ${BATCH_BYTES}`;
}

// A delivery that left a queue unhandled, and that no other revision holds or has acted on, is new if it comes again.
const WAS_DROPPED = `(SELECT bool_or(result = 'skipped') AND bool_and(result = 'skipped'
    OR (SELECT rollout FROM cases WHERE id = copy.case_id) IS NOT DISTINCT FROM 'shadow')
  FROM firings copy WHERE delivery = d.delivery)`;

const READY = "loop_id = l.id AND reason IS NULL";
const [NOW, MOST_BYTES] = ["$4::timestamptz", "$5::float8"];

/** Postgres sets up every part of a statement each time, used or not. So a load has only the parts that it needs. */
type Parts = Record<"cases" | "cards" | "ids" | "keys" | "drains", boolean>;

function loadSql({ cases, cards, ids, keys, drains }: Parts): string {
  const where = (isWanted: boolean, sql: string): string => (isWanted ? sql : "NULL");
  const front = frontSql(
    READY,
    MOST_BYTES,
    `, CASE WHEN key IS NOT NULL THEN ${keyRowSql("oldest.key")} END AS key_row`,
  );
  const loops = `SELECT json_agg(loop ORDER BY version) FROM (
    SELECT id, version, status, rollout, paused_reason, approved_at, approved_targets, next_slot_at, drain_at, last_skip,
      failures, last_failure_at, backoff_until, scores, scores_since, open_cases, queued, queued_bytes,
      (SELECT count(*) FROM cards WHERE loop_id = l.id AND status = 'open' AND kind = 'escalation') AS open_escalations,
      queued > 0 AND EXISTS (SELECT FROM firings WHERE result = 'queued' AND ${READY}) AS has_ready,
      ${where(keys, `(SELECT json_agg(${keyRowSql("named")}) FROM unnest(want.keys) named)`)} AS keys,
      ${where(drains, `CASE WHEN want.drains THEN (${front}) END`)} AS next_deliveries
    FROM loops l WHERE lineage_id = want.id
      AND (status IN ('proposed', 'approved', 'paused') OR open_cases > 0 OR id = ANY(want.loop_ids))
  ) loop`;
  const seenIds = `(SELECT json_agg(key) FROM deliveries d
    WHERE lineage_id = g.id AND key = ANY(want.ids) AND ${WAS_DROPPED} IS NOT TRUE)`;
  const namedCards = `(SELECT json_agg(json_build_object('lineage_id', want.lineage_id, 'card', k))
    FROM json_to_recordset($3::json) want(id uuid, lineage_id uuid) JOIN cards k ON k.id = want.id)`;
  return `WITH given AS (SELECT $2::json, $3::json, ${MOST_BYTES}) SELECT json_build_object(
  'lineages', (SELECT json_agg(lineage) FROM (
    SELECT g.id, g.mind_id, g.owner_id, g.last_firing, g.completed_shadow_at, g.completed_active_at,
      (SELECT catalog_version FROM minds WHERE id = g.mind_id) AS catalog_version,
      (SELECT json_object_agg(day, micros) FROM daily_spend WHERE lineage_id = g.id AND day >= ${NOW}::date) AS spent,
      g.mandate::text AS mandate, want.windows IS NOT NULL AS rechecks,
      CASE WHEN g.mandate IS NOT NULL THEN ${loadWindows(["g.mandate_windows", "want.windows"], NOW)} END AS windows,
      ${where(ids, seenIds)} AS seen_ids,
      (${loops}) AS loops
    FROM json_to_recordset($1::json) want(id uuid, loop_ids uuid[], drains boolean, ids text[], keys text[], windows json)
    JOIN lineages g ON g.id = want.id) lineage),
  'cases', ${where(cases, `(${casesSql("$2::json", MOST_BYTES)})`)},
  'cards', ${where(cards, namedCards)}
  )::text AS result`;
}

const statements = new Map<string, Statement>();

export function loadStatement(parts: Parts): Statement {
  const name = `load-${Object.values(parts).map(Number).join("")}`;
  const statement = statements.get(name) ?? { name, text: loadSql(parts) };
  statements.set(name, statement);
  return statement;
}

interface Wanted {
  id: string;
  loop_ids: string[];
  drains?: boolean;
  ids?: string[];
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
  const byLineage = new Map<string, Wanted>();
  for (const { lineageId, loopId, drains, deliveryIds, keys, windows } of scopes) {
    const want = byLineage.get(lineageId) ?? { id: lineageId, loop_ids: [] };
    if (loopId && !want.loop_ids.includes(loopId)) want.loop_ids.push(loopId);
    if (deliveryIds?.length) want.ids = [...(want.ids ?? []), ...deliveryIds];
    if (keys?.length) want.keys = [...new Set([...(want.keys ?? []), ...keys])];
    want.drains ||= drains;
    want.windows ??= windows;
    byLineage.set(lineageId, want);
  }
  const wanted = [...byLineage.values()];
  const cards = scopes
    .filter((scope) => scope.cardId)
    .map((scope) => ({ id: scope.cardId, lineage_id: scope.lineageId }));
  const statement = loadStatement({
    cases: cases.length > 0,
    cards: cards.length > 0,
    ids: wanted.some((want) => want.ids),
    keys: wanted.some((want) => want.keys),
    drains: wanted.some((want) => want.drains),
  });
  return sql(statement, [JSON.stringify(wanted), JSON.stringify(cases), JSON.stringify(cards), now, String(mostBytes)]);
}
