import {
  applyLessons,
  type GoalChange,
  type GoalName,
  importGoal,
  type Occasion,
  readStateFile,
  slugOf,
  startBacklog,
  startGoal,
} from "@loopgate/goals";
import { type Actor, type GoalStart, type GoalView, Refusal } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { requireRoomFor } from "../../platform/threads/task";
import { adoptedIn } from "../../runtime/goals/lessons";
import { type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import { changeGoals, type GoalTransaction, type Placement } from "./change-goals";
import type { Context, Handler } from "./deps";
import { findFollowed } from "./follows";
import { goalView } from "./view";

export interface NewGoal extends Placement {
  id: string;
  /** The first that no open goal has is taken. */
  slugs: string[];
  by: Actor;
  begin(name: GoalName, occasion: Occasion): GoalChange;
}

/** Every goal is made here, whoever starts it. A repeat with the same id or call gives the first. */
export async function createGoal(
  goals: GoalTransaction,
  { id, slugs, by, begin, ...placement }: NewGoal,
): Promise<StoredGoal> {
  const { mind_id, call_key } = placement;
  const adopted = await adoptedIn(goals.db, mind_id);
  for (const slug of slugs) {
    const begun = applyLessons(begin({ goal_id: id, slug }, goals.occasion(by)), adopted);
    const follows = await findFollowed(goals.db, mind_id, begun.state, placement.parent_id);
    const created = await goals.insert({ ...begun, state: { ...begun.state, ...(follows && { follows }) } }, placement);
    if (created) return created;
    const first = await goals.db.goal.findFirst({ where: { mind_id, ...(call_key ? { call_key } : { id }) } });
    if (first) return storedGoalOf(first);
  }
  const slug = slugs.at(-1) ?? "";
  throw new Refusal(
    "name_taken",
    `The goal ${slug} is open. Take it up with get_goal, or give this one another slug.`,
    { slug, next_moves: [{ operation: "get_goal", input: { goal: slug }, why: "See where it stands." }] },
  );
}

export function beginningOf(start: GoalStart): NewGoal["begin"] {
  return (name, occasion) => (start.items ? startBacklog : startGoal)(start, name, occasion);
}

/** For a goal that nobody named, and that must start even if another has the same objective. */
export function freeSlugs(objective: string, id: string): string[] {
  return [slugOf(objective), `${slugOf(objective)}-${id.slice(-8)}`];
}

export function forCaller({ principal, creationId }: Context): Omit<NewGoal, "slugs" | "begin"> {
  return { id: creationId, mind_id: principal.mindId, owner_id: principal.person.id, by: actorOf(principal) };
}

async function startFor(context: Context, start: GoalStart, begin: NewGoal["begin"]): Promise<GoalView> {
  const slugs = [start.slug ?? slugOf(start.objective)];
  return goalView(
    context,
    await changeGoals(context, (goals) => createGoal(goals, { ...forCaller(context), slugs, begin })),
  );
}

export const goalStart: Handler<"goal_start"> = (start, context) => startFor(context, start, beginningOf(start));

export const goalImport: Handler<"import_goal"> = async ({ content, slug }, context) => {
  // Each short line of a journal becomes an entry many times its size.
  requireRoomFor(context.threads, 10 * content.length);
  const file = readStateFile(content, slug);
  return startFor(context, file.start, (name, occasion) => importGoal(file, name, occasion));
};
