import { smartloopSummaryOf, summaryOf, writeStateFile } from "@loopgate/goals";
import { stringifyJson } from "@loopgate/spec";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { olderThan } from "../../platform/db/paging";
import { findGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import type { Handler } from "./deps";

export const exportGoal: Handler<"export_goal"> = async ({ goal }, { db, threads, principal }) => {
  const { slug, state } = await findGoal({ db, threads }, principal.mindId, goal);
  return { slug, content: writeStateFile(state) };
};

export const exportGoalRuns: Handler<"export_goal_runs"> = async (input, { db, threads, principal }) => {
  const summarise = input.format === "smartloop" ? smartloopSummaryOf : summaryOf;
  const { items, next_cursor } = await readNewest({ db, threads }, input, db.goal, {
    bytes: wholeRow("goals"),
    where: { mind_id: principal.mindId, ended_at: { not: null }, id: olderThan(input) },
    load: async (query) =>
      (await db.goal.findMany(query)).map((row) => `${stringifyJson(summarise(storedGoalOf(row).state))}\n`),
  });
  return { content: items.join(""), next_cursor };
};
