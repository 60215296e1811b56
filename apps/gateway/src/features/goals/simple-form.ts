import { createHash } from "node:crypto";
import { type Move, simpleStatusOf, startSimple } from "@loopgate/goals";
import { Refusal, type SimpleStatus } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import type { Handlers } from "../../platform/operations/feature";
import { type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import { changeGoals, type GoalTransaction } from "./change-goals";
import type { Context, Deps } from "./deps";
import { haltOfMind, shownUnder } from "./halted";
import { createGoal, forCaller, freeSlugs } from "./start";

/** A path may be too long for an index, and is nothing for the rest of the Mind to read. */
function keyOf(folder: string): string {
  return createHash("sha256").update(folder).digest("hex");
}

/** Calls for one folder take turns, also while it has no goal to lock. */
function inFolder(
  context: Context,
  folder: string,
  work: (goals: GoalTransaction, loop: StoredGoal | undefined) => Promise<StoredGoal | undefined>,
): Promise<SimpleStatus> {
  const where = { owner_id: context.principal.person.id, folder: keyOf(folder) };
  return changeGoals(context, async (goals) => {
    await goals.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${where.owner_id}), hashtext(${where.folder}))`;
    const row = await goals.db.goal.findFirst({ where });
    const loop = await work(goals, row ? await goals.lock(storedGoalOf(row)) : undefined);
    return simpleStatusOf(loop && shownUnder(await haltOfMind(goals.db, loop.mind_id), loop.state));
  });
}

function count(context: Context, folder: string, move: Move): Promise<SimpleStatus> {
  return inFolder(context, folder, (goals, loop) => {
    if (!loop) throw new Refusal("not_found", "This folder has no loop. Start one with init_loop.");
    return goals.move(loop, move, actorOf(context.principal));
  });
}

/** The goal stays on the record, and the folder is free for another. */
async function release({ db }: GoalTransaction, loop: StoredGoal): Promise<void> {
  await db.goal.updateMany({ where: { id: loop.id }, data: { folder: null } });
}

export const simpleFormHandlers: Handlers<Deps> = {
  init_loop: ({ folder, session: _session, ...start }, context) =>
    inFolder(context, folder, async (goals, loop) => {
      if (loop?.id === context.creationId) return loop;
      if (loop && !loop.ended_at) {
        const { tasks_completed, total_tasks } = simpleStatusOf(loop.state);
        const live = `This folder has a live loop, with ${tasks_completed} of ${total_tasks} tasks complete.`;
        throw new Refusal("already_exists", `${live} Go on with it (see loop_status), or abandon it with reset_loop.`);
      }
      if (loop) await release(goals, loop);
      const name = start.objective ?? `Tasks in ${folder.split(/[\\/]/).findLast(Boolean)}`;
      return createGoal(goals, {
        ...forCaller(context),
        folder: keyOf(folder),
        slugs: freeSlugs(name, context.creationId),
        begin: (named, occasion) => startSimple(start, named, occasion),
      });
    }),
  complete_task: ({ folder, ...body }, context) => count(context, folder, { type: "complete_task", ...body }),
  add_blocking_issue: ({ folder, ...body }, context) => count(context, folder, { type: "add_issue", ...body }),
  set_completion_promise: ({ folder, ...body }, context) => count(context, folder, { type: "set_promise", ...body }),
  loop_status: ({ folder, checked }, context) =>
    inFolder(context, folder, async (goals, loop) =>
      loop && !loop.ended_at ? goals.move(loop, { type: "check_promise", checked }, actorOf(context.principal)) : loop,
    ),
  reset_loop: ({ folder, session }, context) =>
    inFolder(context, folder, async (goals, loop) => {
      if (loop && !loop.ended_at) await goals.move(loop, { type: "reset", session }, actorOf(context.principal));
      if (loop) await release(goals, loop);
      return undefined;
    }),
};
