// Each row of `mandate_counts` has the running total of its counter and value. What a window holds is then the newest
// total less the one before its oldest row: two lookups in an index, however many calls were counted.

const ROWS_OF_W = "FROM mandate_counts WHERE counter = w.counter AND value = w.value";

/** The newest row of the counter and value of `w`. */
export const NEWEST_COUNT = `(SELECT at, total ${ROWS_OF_W} ORDER BY at DESC LIMIT 1)`;

/** Null if nothing was counted since then. */
function usedSince(since: string): string {
  return `newest.total - (SELECT total - amount ${ROWS_OF_W} AND at > ${since} ORDER BY at LIMIT 1)`;
}

/** For the load: what each window of these JSON lists holds, as a LoadedWindow. */
export function loadWindows(lists: string[], now: string): string {
  const windows = lists.map(
    (list) => `SELECT * FROM json_to_recordset(${list}) w(counter uuid, value text, per_ms float8)`,
  );
  const used = usedSince(`${now} - w.per_ms * interval '1 ms'`);
  return `(SELECT json_agg(json_build_array(w.counter, w.value, w.per_ms, coalesce(${used}, 0)::text))
    FROM (${windows.join(" UNION ALL ")}) w LEFT JOIN LATERAL ${NEWEST_COUNT} newest ON true)`;
}

export type LoadedWindow = [counter: string, value: string, perMs: number, used: string];

/** Commits in one millisecond share a row. */
export const ADD_TO_COUNT = `ON CONFLICT (counter, value, at)
  DO UPDATE SET amount = mandate_counts.amount + excluded.amount, total = excluded.total`;

export const WITHIN_LIMIT = "mandate_counts_within_limit";

/**
 * Parts of the save. A row's time never goes back, whatever the clock of its process. If a window that was assumed to
 * have room has none, the row breaks the constraint WITHIN_LIMIT, and nothing is committed.
 */
export const mandateParts = {
  mandate_calls: `INSERT INTO mandate_calls (lineage_id, at, rollout, action, args)
    SELECT * FROM json_to_recordset($rows::json) given(lineage_id uuid, at timestamptz, rollout text, action text, args json)`,
  mandate_counts: `INSERT INTO mandate_counts (counter, value, at, amount, total)
    SELECT w.counter, w.value, greatest(w.at, newest.at), w.amount, CASE
      WHEN newest.at IS NULL THEN w.amount
      WHEN EXISTS (SELECT FROM json_to_recordset(w.assumed) assumed(per_ms float8, most numeric)
        WHERE w.amount + ${usedSince("w.at - assumed.per_ms * interval '1 ms'")} > assumed.most) THEN -1
      ELSE newest.total + w.amount END
    FROM json_to_recordset($rows::json) w(counter uuid, value text, at timestamptz, amount numeric, assumed json)
    LEFT JOIN LATERAL ${NEWEST_COUNT} newest ON true ${ADD_TO_COUNT}`,
};
