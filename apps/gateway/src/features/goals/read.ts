import { detailOf, headOf, progressOf, statusOf } from "@loopgate/goals";
import type { ListedGoal, ParsedInputOf } from "@loopgate/spec";
import { isAdmin } from "../../platform/access/principal";
import type { Goal, Prisma } from "../../platform/db/generated/client";
import { optionalIdOf } from "../../platform/db/ids";
import { readNewest, readPage, wholeRow } from "../../platform/db/large-rows";
import { literally } from "../../platform/db/like";
import { badCursor, olderThan } from "../../platform/db/paging";
import { topics } from "../../platform/signals/signals";
import { waitFor, waitMs } from "../../platform/signals/wait-for";
import { findGoal, type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import type { Context, Handler } from "./deps";
import { haltOfMind, shownUnder } from "./halted";
import { caughtUp } from "./timers";
import { originOf, outlookOf } from "./view";

const withOwner = { owner: { select: { email: true, name: true } } };

export const getGoal: Handler<"get_goal"> = async ({ goal: name, wait, full = false }, context) => {
  const ms = waitMs(wait);
  const { db, principal } = context;
  const look = async (which: string): Promise<StoredGoal> => {
    const found = await caughtUp(context, await findGoal(context, principal.mindId, which));
    return { ...found, state: shownUnder(await haltOfMind(db, principal.mindId), found.state) };
  };
  const isEnough = ({ state, ended_at }: StoredGoal): boolean => statusOf(state) === "working" || ended_at !== null;
  const first = await look(name);
  const goal =
    ms === 0 || isEnough(first)
      ? first
      : await waitFor(context, { topic: topics.goal(first.id), ms }, () => look(first.id), isEnough);
  const owner = await db.person.findUniqueOrThrow({ where: { id: goal.owner_id }, ...withOwner.owner });
  return detailOf(goal.state, originOf(goal, owner), await outlookOf(context, goal.mind_id), full);
};

export const listGoals: Handler<"list_goals"> = async (input, context) => {
  const { db, principal, settings } = context;
  const where = filterOf(input, context);
  const halt = await haltOfMind(db, principal.mindId);
  const listed = (row: Goal & { owner: { email: string; name: string } }): ListedGoal => {
    const goal = storedGoalOf(row);
    return {
      ...headOf(shownUnder(halt, goal.state), settings.publicUrl),
      ...originOf(goal, row.owner),
      progress: progressOf(goal.state),
      journal_lines: goal.journal_lines,
    };
  };
  const bytes = wholeRow("goals");
  const load = async (query: Pick<Prisma.GoalFindManyArgs, "where" | "orderBy">): Promise<ListedGoal[]> =>
    (await db.goal.findMany({ ...query, include: withOwner })).map(listed);
  if (input.view !== "portfolio") {
    return readNewest(context, input, db.goal, { bytes, where: { ...where, id: olderThan(input) }, load });
  }
  if (halt) return { items: [], next_cursor: null };
  // The portfolio's order changes with every checkpoint, so its cursor is only a position.
  if (input.cursor !== undefined && !/^\d{1,9}$/.test(input.cursor)) throw badCursor();
  const skip = Number(input.cursor ?? 0);
  const workable = {
    ended_at: null,
    status: { in: ["working", "limit_paused"] },
    // A simple loop can be worked on only in its own folder.
    folder: null,
    owner_id: isAdmin(principal) ? undefined : principal.person.id,
  };
  // Descending, "working" comes before "limit_paused".
  const orderBy: Prisma.GoalOrderByWithRelationInput[] = [{ status: "desc" }, { journal_lines: "asc" }, { id: "asc" }];
  const AND = [where, workable];
  const found = await db.goal.findMany({ where: { AND }, orderBy, select: { id: true }, skip, take: input.limit + 1 });
  const keys = found.map(({ id }) => id);
  const { items, next_cursor } = await readPage(context, input, {
    bytes,
    keys,
    load: (ids) => load({ where: { AND, id: { in: ids } }, orderBy }),
  });
  return { items, next_cursor: next_cursor && String(skip + keys.indexOf(next_cursor) + 1) };
};

function filterOf(input: ParsedInputOf<"list_goals">, { principal }: Context): Prisma.GoalWhereInput {
  const part = { contains: literally(input.search ?? ""), mode: "insensitive" } as const;
  return {
    mind_id: principal.mindId,
    status: input.status,
    session: input.session,
    ...(input.runner !== undefined && { runner: input.runner, owner_id: principal.person.id }),
    parent_id: optionalIdOf("goal", input.parent_id),
    case_id: optionalIdOf("case", input.case_id),
    ...(input.view === "open" && { ended_at: null }),
    ...(input.search && { OR: [{ slug: part }, { objective: part }] }),
  };
}
