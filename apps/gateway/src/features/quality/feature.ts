import type { Services } from "../../main/services";
import { sqlOn } from "../../platform/db/sql";
import type { Feature } from "../../platform/operations/feature";
import { dutyNames } from "../../platform/queue/duty-names";
import type { Duty } from "../../platform/queue/sweep";
import { type DueRow, dueStatement, sweepDue } from "../../runtime/store/sweep-due";
import { scoreWithJudges } from "./judging";
import { Lease } from "./lease";
import { scoreByAssertions } from "./score";

const DUE_CASES = dueStatement("cases", "score_at");

/** Judges share the caps on calls under way, in a lane that no connection can be named as. */
const JUDGES_LANE = "quality judges";

const scoring: Duty = {
  name: dutyNames.quality,
  everyMs: 1000,
  async sweep(services) {
    let anyBegun = false;
    const next = await sweepDue(services, DUE_CASES, async (row) => {
      if (await beginScoring(services, row)) anyBegun = true;
    });
    // Cases that wait for a place stay due. The judge that frees one rings.
    return anyBegun ? next : null;
  },
};

/** False if the case needs a judge and no place is free. */
async function beginScoring(services: Services, row: DueRow): Promise<boolean> {
  const { store, pool, calls, background, doorbell } = services;
  const loop = (await store.programs.find(sqlOn(pool), [row.loop_id])).get(row.loop_id);
  if (!loop?.spec.quality.rubrics.some((rubric) => "judge" in rubric)) {
    await scoreByAssertions(services, row);
    return true;
  }
  const lane = { mind_id: loop.mindId, lane: JUDGES_LANE };
  if (background.draining.aborted || calls.places.free(lane) <= 0) return false;
  const leave = calls.places.take(lane);
  try {
    const lease = await Lease.take(services, row);
    const judged = lease ? scoreWithJudges(services, lease, loop.program) : Promise.resolve();
    background.run(judged.finally(leave).then(() => doorbell.ring(dutyNames.quality)));
    return true;
  } catch (error) {
    leave();
    throw error;
  }
}

export const quality: Feature = { duties: [scoring] };
