import {
  type Allowance,
  addAmounts,
  chargesOf,
  type JsonObject,
  type Mandate,
  type Meter,
  mandateLimits,
  meets,
  metersOf,
  type Rollout,
  stringifyJson,
} from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { newId } from "../../platform/db/ids";
import type { Sql } from "../../platform/db/sql";
import { ADD_TO_COUNT, NEWEST_COUNT } from "../../runtime/store/mandate-sql";
import { type CounterIds, storedValue } from "../../runtime/store/stored-mandate";

const PAGE_CALLS = 1_000;
const PAGE_BYTES = 4 * 1024 * 1024;

interface CountedCall {
  seq: number;
  at: string;
  rollout: Rollout;
  action: string;
  args: JsonObject;
}

/** The last call that has been counted. */
interface Place {
  seq: number;
  at: number;
}

const READ_CALLS = {
  name: "read-mandate-calls",
  text: `SELECT coalesce(json_agg(page ORDER BY seq), '[]')::text AS result FROM (
    SELECT *, sum(bytes) OVER (ORDER BY seq) - bytes AS bytes_before FROM (
      SELECT seq, at, rollout, action, args, octet_length(args::text) AS bytes FROM mandate_calls
      WHERE lineage_id = $1::uuid AND seq > $2::bigint AND at > $3::timestamptz
        AND action IN (SELECT json_array_elements_text($4::json))
      ORDER BY seq LIMIT ${PAGE_CALLS}) calls) page
    WHERE bytes_before < ${PAGE_BYTES}`,
};

const ADD_COUNTS = {
  name: "add-mandate-counts",
  text: `INSERT INTO mandate_counts (counter, value, at, amount, total)
    SELECT w.counter, w.value, w.at, w.amount,
      coalesce(newest.total, 0) + sum(w.amount) OVER (PARTITION BY w.counter, w.value ORDER BY w.at)
    FROM json_to_recordset($1::json) w(counter uuid, value text, at timestamptz, amount numeric)
    LEFT JOIN LATERAL ${NEWEST_COUNT} newest ON true ${ADD_TO_COUNT}`,
};

/**
 * Gives a mandate's limits their counters. One that counts what the mandate before did keeps its counter. Any other
 * gets a new one, filled from the calls that earlier mandates let through, so that no rewriting resets a limit.
 */
export class Recount {
  /** For each limit, in order. */
  readonly counters: CounterIds[] = [];
  private readonly fresh: { allowance: Allowance; meter: Meter; ids: CounterIds }[] = [];

  constructor(
    private readonly lineageId: string,
    { allow }: Mandate,
    earlier: ReadonlyMap<string, CounterIds>,
  ) {
    const known = new Map(earlier);
    for (const allowance of allow) {
      for (const meter of metersOf(allowance)) {
        const ids = known.get(meter.counter) ?? { shadow: newId(), active: newId() };
        if (!known.has(meter.counter)) this.fresh.push({ allowance, meter, ids });
        known.set(meter.counter, ids);
        this.counters.push(ids);
      }
    }
  }

  /** Counts the calls after `from`. Call it once before the lock, and again under it for the few that came since. */
  async catchUp(sql: Sql, now: number, from: Place = { seq: 0, at: 0 }): Promise<Place> {
    const place = { ...from };
    const actions = JSON.stringify(this.fresh.map(({ allowance }) => allowance.action));
    const oldest = toInstant(now - mandateLimits.windowMs);
    while (this.fresh.length > 0) {
      const calls = await sql<CountedCall[]>(READ_CALLS, [this.lineageId, String(place.seq), oldest, actions]);
      if (calls.length === 0) break;
      await sql(ADD_COUNTS, [stringifyJson(this.rowsFor(calls, place))]);
    }
    return place;
  }

  private rowsFor(calls: CountedCall[], place: Place): object[] {
    const rows = new Map<string, { counter: string; value: string; at: string; amount: string }>();
    for (const call of calls) {
      place.seq = call.seq;
      // Running totals need times that never go back, and the clocks of two processes differ.
      place.at = Math.max(place.at, Date.parse(call.at));
      for (const { allowance, meter, ids } of this.fresh) {
        const charges = meets(allowance, call) ? chargesOf(meter, call) : [];
        for (const charge of typeof charges === "string" ? [] : charges) {
          const row = { counter: ids[call.rollout], value: storedValue(charge), at: toInstant(place.at) };
          const key = row.counter + row.at + row.value;
          rows.set(key, { ...row, amount: addAmounts(rows.get(key)?.amount ?? "0", charge.amount) });
        }
      }
    }
    return [...rows.values()];
  }
}
