import type { LoopView } from "@loopgate/spec";
import type pg from "pg";
import type { Clock } from "../../platform/clock";
import { utcDay } from "../../platform/clock";
import { sqlOn } from "../../platform/db/sql";

export interface Figures extends Pick<LoopView, "open_cases" | "queued_deliveries" | "recent_outcomes"> {
  spent_today: number;
}

const RECENT_CASES = 20;

// The loop is named as a range, so that only the index on (loop_id, id) gives the order. With a plain equality the
// planner may walk every case by id in search of a quiet loop's.
const FIGURES = {
  name: "loop-figures",
  text: `SELECT json_object_agg(id, figures)::text AS result FROM loops l, LATERAL (SELECT
    l.open_cases, l.queued AS queued_deliveries,
    coalesce((SELECT micros FROM daily_spend WHERE lineage_id = l.lineage_id AND day = $2::date), 0) AS spent_today,
    (SELECT coalesce(json_agg(recent ORDER BY case_id DESC), '[]') FROM (
      SELECT id AS case_id, status FROM cases WHERE loop_id BETWEEN l.id AND l.id
      ORDER BY loop_id DESC, id DESC LIMIT ${RECENT_CASES}) recent) AS recent_outcomes
  ) figures WHERE id = ANY($1::uuid[])`,
};

/** What is counted about each of these loops, by id. */
export async function figuresOf(
  { pool, clock }: { pool: pg.Pool; clock: Clock },
  loopIds: string[],
): Promise<Record<string, Figures>> {
  return loopIds.length === 0 ? {} : sqlOn(pool)(FIGURES, [`{${loopIds}}`, utcDay(clock.now())]);
}
