import { notFound, Refusal } from "@loopgate/spec";
import { changeAccess, lockPeople } from "../../platform/access/change";
import { idOf } from "../../platform/db/ids";
import { transact } from "../../platform/db/transaction";
import { topics } from "../../platform/signals/signals";
import type { Context, Handler } from "./deps";

import { requireFirstAdmin } from "./minds";
import { shutOut } from "./remove-person";

const NOTE = "The Mind was removed.";

/** The Mind is marked last, so that a removal which is cut short leaves it listed, to be removed again. */
export const removeMind: Handler<"remove_mind"> = async ({ mind_id }, context) => {
  const { db, clock, principal, signals } = context;
  requireFirstAdmin(principal);
  const mind = await db.mind.findFirst({ where: { id: idOf("Mind", mind_id), removed_at: null } });
  if (!mind) throw notFound("Mind");
  if (mind.id === principal.mindId) throw new Refusal("in_use", "This is your own Mind, which has to stay.");

  await transact(context, async (tx) => {
    await lockPeople(tx, mind_id);
    await shutOut(tx.db, { mind_id }, new Date(clock.now()));
  });
  signals.publish(topics.mind(mind_id));
  await stopWork({ ...context, principal: { ...principal, mindId: mind_id } });
  return changeAccess(context, async ({ tx, now, record }) => {
    await tx.mind.update({ where: { id: mind_id }, data: { removed_at: now } });
    await record("mind.removed", { mind_id, name: mind.name });
    return { deleted: true };
  });
};

async function stopWork(inside: Context): Promise<void> {
  const { db, principal } = inside;
  const mind_id = principal.mindId;
  const live = { mind_id, status: { in: ["proposed", "approved", "paused"] } };
  for (const { id } of await db.loop.findMany({ where: live, select: { id: true } })) {
    await inside.act({ action: "loop_retire", item_id: id, note: NOTE, cancel_open_cases: true }, inside);
  }
  // A loop that gave way to a revision is retired already, and may still be finishing its cases.
  for (const { id } of await db.case.findMany({ where: { mind_id, ended_at: null }, select: { id: true } })) {
    await inside.act({ action: "case_cancel", item_id: id, note: NOTE }, inside);
  }
  // One at a time, because dropping a backlog ends its items.
  const nextGoal = { where: { mind_id, ended_at: null }, orderBy: { id: "asc" }, select: { id: true } } as const;
  for (let goal = await db.goal.findFirst(nextGoal); goal; goal = await db.goal.findFirst(nextGoal)) {
    await inside.act({ action: "goal_drop", item_id: goal.id, note: NOTE }, inside);
  }
}
