import { setImmediate as nextTurn } from "node:timers/promises";
import type pg from "pg";
import { sqlOn } from "../../platform/db/sql";
import type { JobKind } from "../../platform/queue/job-kind";
import type { HaltWait } from "../store/writes";

const FRONT_OF_A_HALT = 500;

/** The job that moves each kind of wait on. */
export const haltJobs = {
  case: "halted-cases",
  deliveries: "halted-deliveries",
  message: "halted-messages",
  score: "halted-scores",
} as const satisfies Record<HaltWait["kind"], string>;

// Hops from halt to halt in the index, so what waits under one that is in force is never read.
const LIFTED = {
  name: "lifted-waits",
  text: `WITH RECURSIVE named AS (
      (SELECT halt_id FROM halt_waits ORDER BY halt_id LIMIT 1)
      UNION ALL SELECT next.halt_id FROM named, LATERAL (
        SELECT halt_id FROM halt_waits WHERE halt_id > named.halt_id ORDER BY halt_id LIMIT 1) next),
    lifted AS MATERIALIZED (SELECT halt_id FROM named WHERE NOT EXISTS (SELECT FROM halts WHERE id = named.halt_id))
    SELECT coalesce(json_agg(front), '[]')::text AS result FROM lifted, LATERAL (
      SELECT * FROM halt_waits WHERE halt_id = lifted.halt_id AND kind = $1 ORDER BY id LIMIT ${FRONT_OF_A_HALT}) front`,
};

const FORGET = {
  name: "forget-waits",
  text: `DELETE FROM halt_waits w USING json_populate_recordset(NULL::halt_waits, $1::json) done
    WHERE (w.halt_id, w.kind, w.id) = (done.halt_id, done.kind, done.id)`,
};

/**
 * Moves on what a halt had stopped, once that halt is gone. A lift therefore deletes one row, however much waits, and a
 * wait that was written just after it is found too. `resume` may be run twice, and must check for other halts.
 */
export function afterLift<Deps extends { pool: pg.Pool }>(
  kind: HaltWait["kind"],
  resume: (deps: Deps, wait: HaltWait) => Promise<unknown>,
): JobKind<Deps, HaltWait> {
  return {
    name: haltJobs[kind],
    async findDue({ pool }) {
      const items = await sqlOn(pool)<HaltWait[]>(LIFTED, [kind]);
      return { items, more: items.length >= FRONT_OF_A_HALT, next: null };
    },
    async run(deps, wait) {
      await resume(deps, wait);
      await forget(deps.pool, wait);
    },
  };
}

const forgetting = new Map<pg.Pool, { waits: HaltWait[]; done: Promise<unknown> }>();

/** Those that were resumed in one commit share a statement. */
function forget(pool: pg.Pool, wait: HaltWait): Promise<unknown> {
  let batch = forgetting.get(pool);
  if (!batch) {
    const waits: HaltWait[] = [];
    const done = nextTurn().then(() => {
      forgetting.delete(pool);
      return pool.query({ ...FORGET, values: [JSON.stringify(waits)] });
    });
    batch = { waits, done };
    forgetting.set(pool, batch);
  }
  batch.waits.push(wait);
  return batch.done;
}
