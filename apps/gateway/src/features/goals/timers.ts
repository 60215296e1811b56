import type { Services } from "../../main/services";
import { isOutage } from "../../platform/db/outage";
import type { Duty } from "../../platform/queue/sweep";
import type { StoredGoal } from "../../runtime/goals/stored-goal";
import { GATEWAY, GOAL_TIMERS, moveGoal } from "./change-goals";

const BATCH = 100;

/** The goal as time has left it, whether or not a sweep has reached it yet. */
export async function caughtUp(services: Services, goal: StoredGoal): Promise<StoredGoal> {
  if (!goal.due_at || goal.due_at.getTime() > services.clock.now()) return goal;
  return (await moveGoal(services, goal, { type: "tick" }, GATEWAY)).goal;
}

/** Gives whether every goal was dealt with. One that fails stops no other. */
export async function forEachGoal<Row extends { id: string }>(
  { log }: Services,
  rows: Row[],
  work: (row: Row) => Promise<unknown>,
): Promise<boolean> {
  let whole = true;
  for (const row of rows) {
    await work(row).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      log.error({ goal_id: row.id, err: error }, "a goal could not be moved on, and will be tried again");
      whole = false;
    });
  }
  return whole;
}

/** Wakes sleepers, and stops goals whose wall clock has run out. */
export const goalTimers: Duty = {
  name: GOAL_TIMERS,
  everyMs: 1000,
  async sweep(services) {
    const { db, clock } = services;
    const due = await db.goal.findMany({
      where: { due_at: { lte: new Date(clock.now()) } },
      select: { id: true, parent_id: true },
      orderBy: { due_at: "asc" },
      take: BATCH,
    });
    if (!(await forEachGoal(services, due, (goal) => moveGoal(services, goal, { type: "tick" }, GATEWAY)))) return null;
    const next = await db.goal.aggregate({ _min: { due_at: true } });
    return next._min.due_at?.getTime() ?? null;
  },
};
