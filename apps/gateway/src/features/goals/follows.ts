import { createHash } from "node:crypto";
import { type Earlier, followsOf, type GoalState, MOST_FOLLOWED } from "@loopgate/goals";
import type { Follows } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";

const DAY_MS = 24 * 3_600_000;

export function workspaceKey({ workspace }: GoalState): string | null {
  return workspace ? createHash("sha256").update(`${workspace.machine}\n${workspace.folder}`).digest("hex") : null;
}

/** So that giving a goal up and starting it again does not hide what it has cost. */
export async function findFollowed(
  db: Db,
  mindId: string,
  goal: GoalState,
  backlogId: string | null | undefined,
): Promise<Follows | undefined> {
  if (goal.counter || goal.ended_at) return undefined;
  const since = new Date(Date.parse(goal.started_at) - DAY_MS);
  const earlier = await db.$queryRaw<Earlier[]>`
    SELECT id AS goal_id, slug, kept.* FROM (
      SELECT id, slug, state FROM goals
      WHERE mind_id = ${mindId}::uuid AND folder IS NULL AND id IS DISTINCT FROM ${backlogId ?? null}::uuid
        AND (ended_at IS NULL OR (status = 'cancelled' AND ended_at > ${since}))
        AND (objective = ${goal.contract.objective} OR workspace = ${workspaceKey(goal)})
      ORDER BY id DESC LIMIT ${MOST_FOLLOWED}
    ) found, json_to_record(state) AS kept(attempts int, spend_micros float8, follows json)
    ORDER BY id DESC`;
  return followsOf(earlier);
}
