import type { CallResult } from "@loopgate/engine";
import { goalStartSchema, invalid, problemsOf, Refusal } from "@loopgate/spec";
import type { Invocation } from "../../catalog/actions/invocation";
import { fail, unanswered } from "../../catalog/connections/failure";
import type { AuditDeps } from "../../platform/audit/record";
import { asJson } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import type { AwaitingCall } from "../../runtime/goals/stored-goal";
import { changeGoals, GATEWAY } from "./change-goals";
import { beginningOf, createGoal, freeSlugs } from "./start";

/** The `goal.run` action. It starts the goal, once for the call's key; `goalCalls` later reports how that ended. */
export async function goalRun(deps: AuditDeps, { args, idempotencyKey, origin }: Invocation): Promise<CallResult> {
  if (!origin) throw fail("needs_loop", "goal.run is for loops. To start a goal yourself, use goal_start.");
  const parsed = goalStartSchema.safeParse(args);
  if (!parsed.success) throw fail("invalid_args", invalid(problemsOf(parsed.error)).message);
  const start = parsed.data;
  const { lineageId, caseId, step, attempt } = origin;
  const call: AwaitingCall = { lineageId, caseId, step, attempt };
  const id = newId();
  try {
    await changeGoals(deps, async (goals) => {
      const goal = await createGoal(goals, {
        id,
        mind_id: origin.mindId,
        owner_id: origin.ownerId,
        case_id: caseId,
        call_key: idempotencyKey,
        slugs: start.slug ? [start.slug] : freeSlugs(start.objective, id),
        by: GATEWAY,
        begin: beginningOf(start),
      });
      // After a crash it is a later attempt that waits for the same goal, and a stale one must not take its place.
      const awaiting = (await goals.lock(goal)).call;
      if (awaiting && awaiting.attempt > attempt) return;
      await goals.db.goal.updateMany({ where: { id: goal.id }, data: { call: asJson(call) } });
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw error.code === "halted" ? unanswered(false, error.code, error.message) : fail(error.code, error.message);
  }
  return { kind: "pending" };
}
