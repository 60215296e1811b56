import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { olderThan } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import { boundsOf, improvementOf } from "../../runtime/goals/lessons";
import { adoptImprovement, putTierBounds, retireImprovement } from "./adoption";
import type { Deps } from "./deps";
import { proposeImprovements, replayImprovement } from "./proposals";

export const improve: Feature<Deps> = {
  handlers: {
    async get_learning(_input, { db, principal: { mindId: mind_id } }) {
      const [finished_goals, bounds, live] = await Promise.all([
        db.goal.count({ where: { mind_id, ended_at: { not: null } } }),
        boundsOf(db, mind_id),
        db.improvement.findMany({ where: { mind_id, status: { not: "retired" } }, orderBy: { id: "asc" } }),
      ]);
      return { finished_goals, bounds, improvements: live.map(improvementOf) };
    },
    list_improvements: (page, { db, threads, principal }) =>
      readNewest({ db, threads }, page, db.improvement, {
        bytes: wholeRow("improvements"),
        where: { mind_id: principal.mindId, id: olderThan(page) },
        load: async (query) => (await db.improvement.findMany(query)).map(improvementOf),
      }),
    put_tier_bounds: putTierBounds,
    propose_improvements: proposeImprovements,
    replay_improvement: replayImprovement,
    adopt_improvement: adoptImprovement,
    retire_improvement: retireImprovement,
  },
};
