import type { GoalState } from "@loopgate/goals";
import { notFound } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { Goal } from "../../platform/db/generated/client";
import { isId } from "../../platform/db/ids";
import { sizesThatFit, wholeRow } from "../../platform/db/large-rows";
import type { Threads } from "../../platform/threads/task";
import { requireRoomFor } from "../../platform/threads/task";

/** The attempt of a `goal.run` step that waits for a goal's end. */
export interface AwaitingCall {
  lineageId: string;
  caseId: string;
  step: number;
  attempt: number;
}

export interface StoredGoal extends Omit<Goal, "state" | "call"> {
  state: GoalState;
  call: AwaitingCall | null;
}

export function storedGoalOf<Row extends Goal>(row: Row): Omit<Row, "state" | "call"> & StoredGoal {
  return row as unknown as Omit<Row, "state" | "call"> & StoredGoal;
}

/** By id or slug. A slug names its open goal or, if there is none, the one that ended last. Throws OverQuota for a large one. */
export async function findGoal(
  { db, threads }: { db: Db; threads: Threads },
  mindId: string,
  name: string,
): Promise<StoredGoal> {
  const where = await db.goal.findFirst({
    where: { mind_id: mindId, ...(isId(name) ? { id: name } : { slug: name }) },
    orderBy: [{ ended_at: { sort: "desc", nulls: "first" } }, { id: "desc" }],
    select: { id: true },
  });
  const [bytes = 0] = await sizesThatFit(db, wholeRow("goals"), where ? [where.id] : []);
  requireRoomFor(threads, bytes);
  const row = where && (await db.goal.findUnique({ where }));
  if (!row) throw notFound("goal");
  return storedGoalOf(row);
}
