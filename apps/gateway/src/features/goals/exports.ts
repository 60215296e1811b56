import { summaryOf, writeStateFile } from "@loopgate/goals";
import { olderThan, toPage } from "../../platform/db/paging";
import { findGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import type { Handler } from "./deps";

export const exportGoal: Handler<"export_goal"> = async ({ goal }, { db, principal }) => {
  const { slug, state } = await findGoal(db, principal.mindId, goal);
  return { slug, content: writeStateFile(state) };
};

export const exportGoalRuns: Handler<"export_goal_runs"> = async (input, { db, principal }) => {
  const rows = await db.goal.findMany({
    where: { mind_id: principal.mindId, ended_at: { not: null }, id: olderThan(input) },
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  const { items, next_cursor } = toPage(
    rows,
    input,
    ({ id }) => id,
    (row) => `${JSON.stringify(summaryOf(storedGoalOf(row).state))}\n`,
  );
  return { content: items.join(""), next_cursor };
};
