import { type Adopted, describeLesson, type Trace, traceOf } from "@loopgate/goals";
import { type Improvement, type Lesson, notFound, type Skill, type TierBounds } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import type { Db } from "../../platform/db/database";
import type { Improvement as Row } from "../../platform/db/generated/client";
import { isId } from "../../platform/db/ids";
import type { PageDeps } from "../../platform/db/large-rows";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { storedGoalOf } from "./stored-goal";

const NEWEST_GOALS = 200;

export function improvementOf(row: Row): Improvement {
  const lesson = row.lesson as Lesson;
  return {
    improvement_id: row.id,
    status: row.status as Improvement["status"],
    lesson,
    summary: describeLesson(lesson),
    made_from: row.made_from,
    replay: row.replay as Improvement["replay"],
    proposed_at: row.proposed_at.toISOString(),
    adopted_at: row.adopted_at?.toISOString() ?? null,
    adopted_by: row.adopted_by as Improvement["adopted_by"],
  };
}

export async function findImprovement(db: Db, mind_id: string, id: string): Promise<Improvement> {
  const row = isId(id) ? await db.improvement.findFirst({ where: { mind_id, id } }) : null;
  if (!row) throw notFound("improvement");
  return improvementOf(row);
}

export async function boundsOf(db: Db, mind_id: string): Promise<TierBounds> {
  const set = await db.tierBounds.findUnique({ where: { mind_id }, omit: { mind_id: true } });
  return (set as TierBounds | null) ?? { min_tier: 0, max_tier: 2 };
}

export async function adoptedIn(db: Db, mind_id: string): Promise<Adopted> {
  const rows = await db.improvement.findMany({ where: { mind_id, status: "adopted" }, select: { lesson: true } });
  return { lessons: rows.map(({ lesson }) => lesson as Lesson), bounds: await boundsOf(db, mind_id) };
}

export async function adoptedSkills({ db, principal }: { db: Db; principal: Principal }): Promise<Skill[]> {
  const { lessons } = await adoptedIn(db, principal.mindId);
  const description = "Read before you write a goal's criteria: the checks and steps of this Mind's verified goals.";
  return lessons.flatMap((lesson) =>
    lesson.kind === "skill" ? { name: lesson.name, description, content: lesson.content } : [],
  );
}

export async function tracesIn({ db, threads }: PageDeps, mind_id: string): Promise<Trace[]> {
  // A goal's record can be megabytes, and its trace is small, so nothing needs to end the page early.
  const { items } = await readNewest(
    { db, threads },
    { limit: NEWEST_GOALS },
    db.goal,
    {
      bytes: wholeRow("goals"),
      where: { mind_id, ended_at: { not: null } },
      load: async (query) => (await db.goal.findMany(query)).flatMap((row) => traceOf(storedGoalOf(row).state) ?? []),
    },
    Number.MAX_SAFE_INTEGER,
  );
  return items.reverse();
}
