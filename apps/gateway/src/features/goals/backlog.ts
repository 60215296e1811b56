import { type Move, nextItem } from "@loopgate/goals";
import { actorOf } from "../../platform/access/principal";
import { type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import { changeGoals } from "./change-goals";
import type { Context } from "./deps";
import { beginningOf, createGoal, freeSlugs } from "./start";

/**
 * Gives the item that the session is at work on, or else starts the next for it. With none left it gives the backlog.
 * An item that waits for a person does not hold its session up.
 */
export function claimItem(context: Context, found: StoredGoal, claim: Move & { type: "claim" }): Promise<StoredGoal> {
  const by = actorOf(context.principal);
  return changeGoals(context, async (goals) => {
    const backlog = await goals.lock(found);
    const current = await goals.db.goal.findFirst({
      where: { parent_id: backlog.id, session: claim.session, status: { in: ["working", "waiting", "limit_paused"] } },
      orderBy: { id: "asc" },
    });
    if (current) return goals.move(await goals.lock(storedGoalOf(current)), claim, by);
    const start = nextItem(backlog.state);
    if (!start) return backlog;
    const { creationId: id } = context;
    const { mind_id, owner_id } = backlog;
    const slugs = freeSlugs(start.objective, id);
    const item = await createGoal(goals, {
      id,
      mind_id,
      owner_id,
      parent_id: backlog.id,
      slugs,
      by,
      begin: beginningOf(start),
    });
    if (backlog.state.backlog?.items.some(({ goal_id }) => goal_id === id)) return item;
    await goals.move(backlog, { type: "take_item", goal_id: id, slug: item.slug }, by);
    return goals.move(item, claim, by);
  });
}
