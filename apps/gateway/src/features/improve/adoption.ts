import { invalid, Refusal } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { findImprovement, improvementOf } from "../../runtime/goals/lessons";
import { changeLearning } from "./change";
import type { Handler } from "./deps";
import { requireProposed } from "./proposals";

export const adoptImprovement: Handler<"adopt_improvement"> = ({ improvement_id }, context) =>
  changeLearning(context, async (tx, tell) => {
    const mind_id = context.principal.mindId;
    const improvement = await findImprovement(tx, mind_id, improvement_id);
    if (improvement.status === "adopted") return improvement;
    requireProposed(improvement);
    const { replay, lesson } = improvement;
    if (!replay) throw new Refusal("replay_required", "It has not been scored. Replay it first.");
    if (replay.verdict !== "passed") throw new Refusal("replay_failed", `Its replay did not pass. ${replay.reason}`);
    const { kind } = lesson;
    await tx.improvement.updateMany({ where: { mind_id, kind, status: "adopted" }, data: { status: "retired" } });
    const data = {
      status: "adopted",
      adopted_at: new Date(context.clock.now()),
      adopted_by: actorOf(context.principal),
    };
    await tell("adopted", { improvement_id, kind });
    return improvementOf(await tx.improvement.update({ where: { id: improvement_id }, data }));
  });

export const retireImprovement: Handler<"retire_improvement"> = ({ improvement_id }, context) =>
  changeLearning(context, async (tx, tell) => {
    const improvement = await findImprovement(tx, context.principal.mindId, improvement_id);
    if (improvement.status === "retired") return improvement;
    await tell("retired", { improvement_id, kind: improvement.lesson.kind });
    return improvementOf(await tx.improvement.update({ where: { id: improvement_id }, data: { status: "retired" } }));
  });

export const putTierBounds: Handler<"put_tier_bounds"> = async (bounds, context) => {
  if (bounds.min_tier > bounds.max_tier) {
    throw invalid([{ path: "min_tier", message: "It is above max_tier. Lower it, or raise max_tier." }]);
  }
  const mind_id = context.principal.mindId;
  return changeLearning(context, async (tx, tell) => {
    await tx.tierBounds.upsert({ where: { mind_id }, create: { mind_id, ...bounds }, update: bounds });
    await tell("bounded", bounds);
    return bounds;
  });
};
