import { dueRows } from "../../platform/queue/due-rows";
import type { JobKind } from "../../platform/queue/job-kind";
import type { StoredGoal } from "../../runtime/goals/stored-goal";
import { GATEWAY, GOAL_TIMERS, moveGoal } from "./change-goals";
import type { Deps } from "./deps";

/** The goal as time has left it, whether or not a sweep has reached it yet. */
export async function caughtUp(deps: Deps, goal: StoredGoal): Promise<StoredGoal> {
  if (!goal.due_at || goal.due_at.getTime() > deps.clock.now()) return goal;
  return (await moveGoal(deps, goal, { type: "tick" }, GATEWAY)).goal;
}

/** Wakes sleepers, and stops goals whose wall clock has run out. */
export const goalTimers: JobKind<Deps, DueGoal> = {
  name: GOAL_TIMERS,
  findDue: dueRows({ table: "goals", column: "due_at", select: "id, parent_id" }),
  run: (deps, goal) => inTurn(goal, () => moveGoal(deps, goal, { type: "tick" }, GATEWAY)),
};

export type DueGoal = Pick<StoredGoal, "id" | "mind_id" | "parent_id">;

const turns = new Map<string, Promise<unknown>>();

/** Each move holds a connection, so a Mind's jobs move one goal at a time. */
export function inTurn({ mind_id }: DueGoal, work: () => Promise<unknown>): Promise<unknown> {
  const turn = (turns.get(mind_id) ?? Promise.resolve()).then(work, work).finally(() => {
    if (turns.get(mind_id) === turn) turns.delete(mind_id);
  });
  turns.set(mind_id, turn);
  return turn;
}
