import { sqlOn } from "../../platform/db/sql";
import type { JobKind } from "../../platform/queue/job-kind";
import { beginHere } from "../cases/advance-case";
import { jobNames } from "../store/announce";
import type { DueDeps } from "../store/due";
import type { Leave } from "../store/places";
import { callCaps } from "../store/places";
import type { CallRow } from "../store/writes";
import type { CallRunner } from "./runner";

type ReadyCall = Pick<CallRow, "mind_id" | "lane" | "lineage_id" | "case_id" | "step" | "ready_at">;

// Enough to fill a worker's lane and keep it full. A call that has begun makes room for the next.
const FRONT_OF_A_LANE = 2 * callCaps.lane;
const READY = "FROM calls WHERE lease_until IS NULL AND NOT pulled";

// Hops from lane to lane in the index, so that one lane's backlog costs no more than its front.
const READY_CALLS = {
  name: "ready-calls",
  text: `WITH RECURSIVE lanes AS (
      (SELECT mind_id, lane ${READY} ORDER BY mind_id, lane LIMIT 1)
      UNION ALL SELECT next.* FROM lanes, LATERAL (
        SELECT mind_id, lane ${READY} AND (mind_id, lane) > (lanes.mind_id, lanes.lane) ORDER BY mind_id, lane LIMIT 1) next)
    SELECT coalesce(json_agg(front ORDER BY ready_at), '[]')::text AS result FROM lanes, LATERAL (
      SELECT mind_id, lane, lineage_id, case_id, step, ready_at ${READY} AND mind_id = lanes.mind_id AND lane = lanes.lane
      ORDER BY ready_at LIMIT ${FRONT_OF_A_LANE}) front`,
};

/** Begins the calls that found no place when they became ready. One job carries a case through its calls. */
export const readyCalls: JobKind<DueDeps & { calls: CallRunner }, ReadyCall> = {
  name: jobNames.calls,
  async findDue({ pool }) {
    const items = await sqlOn(pool)<ReadyCall[]>(READY_CALLS, []);
    return { items, more: items.length >= FRONT_OF_A_LANE, next: null };
  },
  async run({ store, calls }, call, job) {
    const { lineage_id: lineageId, case_id } = call;
    const begin = (leave: Leave): Promise<void> =>
      store
        .change({ lineageId, caseIds: [case_id] }, (lineage) =>
          lineage.cases.has(case_id) ? beginHere(lineage, call, leave) : leave(),
        )
        .catch((error: unknown) => {
          leave();
          throw error;
        });
    await calls.places.whenFree(call, job, async (leave) => {
      await begin(leave);
      job.waitUntil(calls.whenIdle(case_id));
    });
  },
};
