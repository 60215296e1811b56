import { describeLimit, type LimitUsage, metersOf, mostOf } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Sql } from "../../platform/db/sql";
import { countersOf, type StoredMandate } from "../../runtime/store/stored-mandate";

const FULLEST = {
  name: "fullest-mandate-windows",
  text: `SELECT json_agg(fullest ORDER BY position)::text AS result
    FROM ROWS FROM (json_to_recordset($1::json) AS (counter uuid, since timestamptz))
      WITH ORDINALITY w(counter, since, position)
    LEFT JOIN LATERAL (SELECT value, sum(amount)::float8 AS used FROM mandate_counts
      WHERE counter = w.counter AND at > w.since GROUP BY value ORDER BY sum(amount) DESC, max(at) DESC LIMIT 1) fullest ON true`,
};

export async function usageOf(sql: Sql, stored: StoredMandate, now: number): Promise<LimitUsage[]> {
  const counters = countersOf(stored);
  const limits = stored.terms.allow.flatMap((one, allowance) =>
    metersOf(one).map((meter, limit) => ({ allowance, limit, action: one.action, meter })),
  );
  if (limits.length === 0) return [];
  const windows = limits.flatMap(({ meter }) => {
    const { active, shadow } = counters.get(meter.counter) ?? {};
    return [active, shadow].map((counter) => ({ counter, since: toInstant(now - meter.perMs) }));
  });
  const found = await sql<({ value: string; used: number } | null)[]>(FULLEST, [JSON.stringify(windows)]);
  return limits.map(({ meter, ...place }, index) => ({
    ...place,
    text: describeLimit(meter.limit),
    most: mostOf(meter.limit),
    used: found[2 * index]?.used ?? 0,
    value: found[2 * index]?.value || null,
    used_in_shadow: found[2 * index + 1]?.used ?? 0,
  }));
}
