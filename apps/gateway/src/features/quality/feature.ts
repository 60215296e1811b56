import { sqlOn } from "../../platform/db/sql";
import type { Feature } from "../../platform/operations/feature";
import type { JobKind } from "../../platform/queue/job-kind";
import { afterLift } from "../../runtime/halts/waits";
import { jobNames } from "../../runtime/store/announce";
import type { DueCase } from "../../runtime/store/due";
import { dueCases } from "../../runtime/store/due";
import type { Deps } from "./deps";
import { scoreWithJudges } from "./judging";
import { scoreByAssertions } from "./score";

/** Judges share the caps on calls under way, in a lane that no connection can be named as. */
const JUDGES_LANE = "quality judges";

const scoring: JobKind<Deps, DueCase> = {
  name: jobNames.scores,
  findDue: dueCases("score_at"),
  async run(deps, due, job) {
    const { store, pool, calls } = deps;
    const loop = (await store.programs.find(sqlOn(pool), [due.loop_id])).get(due.loop_id);
    if (!loop?.spec.quality.rubrics.some((rubric) => "judge" in rubric)) return scoreByAssertions(store, due);
    await calls.places.whenFree({ mind_id: due.mind_id, lane: JUDGES_LANE }, job, async (leave) =>
      job.waitUntil(scoreWithJudges(deps, due, loop.program).finally(leave)),
    );
  },
};

const haltedScores = afterLift<Deps>("score", ({ store }, { id, lineage_id }) =>
  store.change({ lineageId: lineage_id, caseIds: [id] }, (lineage) => {
    const stored = lineage.cases.get(id);
    if (stored && !stored.quality && stored.scoreAt === null) lineage.putCase({ ...stored, scoreAt: lineage.now });
  }),
);

export const quality: Feature<Deps> = { jobs: [scoring, haltedScores] };
