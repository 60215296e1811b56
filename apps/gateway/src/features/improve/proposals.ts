import { propose, score } from "@loopgate/goals";
import { canonicalJson, type Improvement, type Lesson, Refusal } from "@loopgate/spec";
import { asJson } from "../../platform/db/database";
import { newId } from "../../platform/db/ids";
import { adoptedIn, findImprovement, improvementOf, tracesIn } from "../../runtime/goals/lessons";
import { changeLearning } from "./change";
import type { Handler } from "./deps";

export function requireProposed({ status }: Improvement): void {
  if (status === "proposed") return;
  throw new Refusal("invalid_transition", `This improvement is ${status}. Take one that is proposed, or propose anew.`);
}

export const proposeImprovements: Handler<"propose_improvements"> = async (_input, context) => {
  const mind_id = context.principal.mindId;
  const traces = await tracesIn(context, mind_id);
  return changeLearning(context, async (tx, tell) => {
    const adopted = await adoptedIn(tx, mind_id);
    const { lessons, made_from, skipped } = propose(traces, adopted.bounds);
    const isAdopted = (lesson: Lesson): boolean => adopted.lessons.map(canonicalJson).includes(canonicalJson(lesson));
    await tx.improvement.updateMany({ where: { mind_id, status: "proposed" }, data: { status: "retired" } });
    const proposed_at = new Date(context.clock.now());
    const shared = { mind_id, status: "proposed", made_from, proposed_at };
    const rows = await tx.improvement.createManyAndReturn({
      data: lessons
        .filter((lesson) => !isAdopted(lesson))
        .map((lesson) => ({ ...shared, id: newId(), kind: lesson.kind, lesson: asJson(lesson) })),
    });
    for (const { id, kind } of rows) await tell("proposed", { improvement_id: id, kind });
    const unchanged = lessons.filter(isAdopted).map(({ kind }) => ({ kind, reason: "It is adopted already." }));
    return { proposed: rows.map(improvementOf), skipped: [...skipped, ...unchanged] };
  });
};

export const replayImprovement: Handler<"replay_improvement"> = async ({ improvement_id }, context) => {
  const mind_id = context.principal.mindId;
  const traces = await tracesIn(context, mind_id);
  return changeLearning(context, async (tx, tell) => {
    const improvement = await findImprovement(tx, mind_id, improvement_id);
    requireProposed(improvement);
    const { kind } = improvement.lesson;
    const adopted = (await adoptedIn(tx, mind_id)).lessons.find((lesson) => lesson.kind === kind);
    const now = context.clock.now();
    const replay = { ...score({ ...improvement, adopted }, traces, now), at: new Date(now).toISOString() };
    await tx.improvement.updateMany({ where: { id: improvement_id }, data: { replay } });
    await tell("replayed", { improvement_id, kind, verdict: replay.verdict });
    return { ...improvement, replay };
  });
};
