import type { CallResult } from "@loopgate/engine";
import type { JsonObject } from "@loopgate/spec";
import type { Services } from "../../main/services";
import type { Duty } from "../../platform/queue/sweep";
import { finishCall } from "../../runtime/calls/attempts";
import type { StoredGoal } from "../../runtime/goals/stored-goal";
import { changeGoals, GATEWAY, GOAL_CALLS } from "./change-goals";
import { forEachGoal } from "./timers";
import { goalView } from "./view";

const BATCH = 50;

interface Unsettled extends Pick<StoredGoal, "id" | "parent_id"> {
  case_open: boolean;
}

/** Ties each `goal.run` step to its goal: whichever of the goal and the case ends first is passed on to the other. */
export const goalCalls: Duty = {
  name: GOAL_CALLS,
  everyMs: 1000,
  async sweep(services) {
    const rows = await services.db.$queryRaw<Unsettled[]>`
      SELECT g.id, g.parent_id, c.id IS NOT NULL AS case_open
      FROM goals g LEFT JOIN cases c ON c.id = g.case_id AND c.ended_at IS NULL
      WHERE g.call IS NOT NULL AND (g.ended_at IS NOT NULL OR c.id IS NULL)
      LIMIT ${BATCH}`;
    const whole = await forEachGoal(services, rows, (row) => settle(services, row));
    return whole && rows.length === BATCH ? services.clock.now() : null;
  },
};

async function settle(services: Services, row: Unsettled): Promise<void> {
  const goal = await changeGoals(services, async (goals) => {
    const locked = await goals.lock(row);
    return locked.ended_at
      ? locked
      : goals.move(locked, { type: "drop", note: "The case that started it has ended." }, GATEWAY);
  });
  const { id, call } = goal;
  if (!call) return;
  if (row.case_open) await finishCall(services, call, await resultOf(services, goal));
  // Forgotten only once it has been told: after a crash it is told again, which the case ignores.
  await services.db.$executeRaw`
    UPDATE goals SET call = NULL WHERE id = ${id}::uuid AND (call->>'attempt')::int = ${call.attempt}`;
}

async function resultOf(services: Services, goal: StoredGoal): Promise<CallResult> {
  const output = (await goalView(services, goal)) as JsonObject;
  if (goal.status === "done") return { kind: "succeeded", output };
  const message = `The goal ${goal.slug} was cancelled before it was done.`;
  return { kind: "failed", error: { code: "goal_cancelled", message }, output };
}
