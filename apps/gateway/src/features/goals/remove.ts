import { Refusal } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { changeGoals } from "./change-goals";
import type { Handler } from "./deps";
import { ownGoal } from "./moves";

export const deleteGoal: Handler<"delete_goal"> = async ({ goal: name }, context) => {
  const found = await ownGoal(context, name);
  await changeGoals(context, async (goals) => {
    const goal = await goals.lock(found);
    if (!goal.ended_at) throw new Refusal("in_use", "The goal is open. Drop it first, with act and goal_drop.");
    if (goal.call)
      throw new Refusal("in_use", "The case that started the goal has not heard of its end. Try again in a moment.");
    await goals.db.card.deleteMany({ where: { goal_id: goal.id } });
    await goals.db.goal.deleteMany({ where: { id: goal.id } });
    await goals.record(goal, actorOf(context.principal), { type: "goal.deleted", data: { slug: goal.slug } });
  });
  return { deleted: true };
};
