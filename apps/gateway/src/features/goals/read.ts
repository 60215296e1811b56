import { detailOf, headOf, progressOf } from "@loopgate/goals";
import type { ListedGoal, ParsedInputOf } from "@loopgate/spec";
import { isAdmin } from "../../platform/access/principal";
import type { Goal, Prisma } from "../../platform/db/generated/client";
import { optionalIdOf } from "../../platform/db/ids";
import { badCursor, olderThan, toPage } from "../../platform/db/paging";
import { topics } from "../../platform/signals/signals";
import { waitFor, waitMs } from "../../platform/signals/wait-for";
import { findGoal, type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import type { Context, Handler } from "./deps";
import { caughtUp } from "./timers";
import { originOf, outlookOf } from "./view";

const withOwner = { owner: { select: { email: true, name: true } } };

export const getGoal: Handler<"get_goal"> = async ({ goal: name, wait, full = false }, context) => {
  const ms = waitMs(wait);
  const { db, principal } = context;
  const look = async (which: string): Promise<StoredGoal> =>
    caughtUp(context, await findGoal(db, principal.mindId, which));
  const isEnough = ({ status, ended_at }: StoredGoal): boolean => status === "working" || ended_at !== null;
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
  const listed = (row: Goal & { owner: { email: string; name: string } }): ListedGoal => {
    const goal = storedGoalOf(row);
    return {
      ...headOf(goal.state, settings.publicUrl),
      ...originOf(goal, row.owner),
      progress: progressOf(goal.state),
      journal_lines: goal.journal_lines,
    };
  };
  const page = { include: withOwner, take: input.limit + 1 };
  if (input.view !== "portfolio") {
    const rows = await db.goal.findMany({
      ...page,
      where: { ...where, id: olderThan(input) },
      orderBy: { id: "desc" },
    });
    return toPage(rows, input, ({ id }) => id, listed);
  }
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
  const rows = await db.goal.findMany({
    ...page,
    skip,
    where: { AND: [where, workable] },
    // Descending, "working" comes before "limit_paused".
    orderBy: [{ status: "desc" }, { journal_lines: "asc" }, { id: "asc" }],
  });
  return toPage(rows, input, () => String(skip + input.limit), listed);
};

function filterOf(input: ParsedInputOf<"list_goals">, { principal }: Context): Prisma.GoalWhereInput {
  const part = { contains: input.search?.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return {
    mind_id: principal.mindId,
    status: input.status,
    session: input.session,
    parent_id: optionalIdOf("goal", input.parent_id),
    case_id: optionalIdOf("case", input.case_id),
    ...(input.view === "open" && { ended_at: null }),
    ...(input.search && { OR: [{ slug: part }, { objective: part }] }),
  };
}
