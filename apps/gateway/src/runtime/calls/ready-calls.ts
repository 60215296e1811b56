import type { Services } from "../../main/services";
import { sqlOn } from "../../platform/db/sql";
import { dutyNames } from "../../platform/queue/duty-names";
import type { Duty } from "../../platform/queue/sweep";
import { beginHere } from "../cases/advance-case";
import { callCaps, type Lane } from "./places";

interface ReadyLane extends Lane {
  calls: { case_id: string; step: number; lineage_id: string }[];
}

const READY = "FROM calls WHERE lease_until IS NULL AND NOT pulled";

// Hops from lane to lane in the index, so that one lane's backlog costs no more than its front.
const READY_LANES = {
  name: "ready-calls",
  text: `WITH RECURSIVE lanes AS (
      (SELECT mind_id, lane ${READY} ORDER BY mind_id, lane LIMIT 1)
      UNION ALL SELECT next.* FROM lanes, LATERAL (
        SELECT mind_id, lane ${READY} AND (mind_id, lane) > (lanes.mind_id, lanes.lane) ORDER BY mind_id, lane LIMIT 1) next)
    SELECT coalesce(json_agg(json_build_object('mind_id', mind_id, 'lane', lane, 'calls', calls) ORDER BY oldest), '[]')::text AS result
    FROM lanes, LATERAL (SELECT json_agg(front ORDER BY ready_at) AS calls, min(ready_at) AS oldest FROM (
      SELECT case_id, step, lineage_id, ready_at ${READY} AND mind_id = lanes.mind_id AND lane = lanes.lane
      ORDER BY ready_at LIMIT ${callCaps.lane + 1}) front) fronts`,
};

/** Begins the calls that found no place when they became ready, the longest waiting lane first. */
export const readyCalls: Duty = {
  name: dutyNames.calls,
  everyMs: 1000,
  async sweep(services) {
    const lanes = await sqlOn(services.pool)<ReadyLane[]>(READY_LANES, []);
    const { places } = services.calls;
    places.setBacklog(lanes.filter((lane) => lane.calls.length > places.free(lane)));
    const begun = await Promise.all(
      lanes.flatMap((lane) =>
        lane.calls.slice(0, Math.max(0, places.free(lane))).map((call) => begin(services, lane, call)),
      ),
    );
    // A call that the gate stopped frees its place without ever ending.
    return begun.includes(true) && places.anyBacklog ? services.clock.now() : null;
  },
};

function begin(
  services: Services,
  { mind_id, lane }: Lane,
  { case_id, step, lineage_id }: ReadyLane["calls"][number],
): Promise<boolean> {
  return services.store.change({ lineageId: lineage_id, caseIds: [case_id] }, (lineage) => {
    const before = lineage.cases.get(case_id);
    if (!before || services.calls.places.free({ mind_id, lane }) <= 0) return false;
    beginHere(services, lineage, { case_id, step, mind_id, lane });
    return lineage.case(case_id) !== before;
  });
}
