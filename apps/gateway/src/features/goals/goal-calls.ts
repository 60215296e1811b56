import type { CallResult } from "@loopgate/engine";
import type { JsonObject } from "@loopgate/spec";
import type { JobKind } from "../../platform/queue/job-kind";
import { finishCall } from "../../runtime/calls/attempts";
import type { StoredGoal } from "../../runtime/goals/stored-goal";
import { changeGoals, GATEWAY, GOAL_CALLS } from "./change-goals";
import type { Deps } from "./deps";
import type { DueGoal } from "./timers";
import { inTurn } from "./timers";
import { goalView } from "./view";

const BATCH = 1000;

interface Unsettled extends DueGoal {
  case_open: boolean;
}

/** Ties each `goal.run` step to its goal: whichever of the goal and the case ends first is passed on to the other. */
export const goalCalls: JobKind<Deps, Unsettled> = {
  name: GOAL_CALLS,
  async findDue({ db }) {
    const items = await db.$queryRaw<Unsettled[]>`
      SELECT g.id, g.mind_id, g.parent_id, c.id IS NOT NULL AS case_open
      FROM goals g LEFT JOIN cases c ON c.id = g.case_id AND c.ended_at IS NULL
      WHERE g.call IS NOT NULL AND (g.ended_at IS NOT NULL OR c.id IS NULL)
      LIMIT ${BATCH}`;
    return { items, more: items.length === BATCH, next: null };
  },
  run: (deps, goal) => inTurn(goal, () => settle(deps, goal)),
};

async function settle(deps: Deps, row: Unsettled): Promise<void> {
  const goal = await changeGoals(deps, async (goals) => {
    const locked = await goals.lock(row);
    return locked.ended_at
      ? locked
      : goals.move(locked, { type: "drop", note: "The case that started it has ended." }, GATEWAY);
  });
  const { id, call } = goal;
  if (!call) return;
  if (row.case_open) await finishCall(deps, call, await resultOf(deps, goal));
  // Forgotten only once it has been told: after a crash it is told again, which the case ignores.
  await deps.db.$executeRaw`
    UPDATE goals SET call = NULL WHERE id = ${id}::uuid AND (call->>'attempt')::int = ${call.attempt}`;
}

async function resultOf(deps: Deps, goal: StoredGoal): Promise<CallResult> {
  const output = (await goalView(deps, goal)) as JsonObject;
  if (goal.status === "done") return { kind: "succeeded", output };
  const message = `The goal ${goal.slug} was cancelled before it was done.`;
  return { kind: "failed", error: { code: "goal_cancelled", message }, output };
}
