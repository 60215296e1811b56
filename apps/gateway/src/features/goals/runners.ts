import type { Runner, RunnerReport } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { asJson } from "../../platform/db/database";
import type { Runner as Row } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import { olderThan } from "../../platform/db/paging";
import { moveGoal } from "./change-goals";
import type { Context, Handler } from "./deps";

const ONLINE_MS = 60_000;
const FORGOTTEN_MS = 30 * 24 * 3_600_000;
/** A goal that was attended to lately is not due for longer than this, so most reports lock none. */
const SOON_MS = 10 * 60_000;

async function viewsOf({ db, clock }: Context, rows: Row[]): Promise<Runner[]> {
  const reportOf = (row: Row): RunnerReport => row.report as RunnerReport;
  const people = await db.person.findMany({
    where: { id: { in: rows.map(({ owner_id }) => owner_id) } },
    select: { id: true, name: true },
  });
  const goals = await db.goal.findMany({
    where: { id: { in: rows.flatMap((row) => reportOf(row).goal_ids) }, ended_at: null },
    select: { id: true, slug: true, owner_id: true },
  });
  return rows.map((row) => {
    const { goal_ids, stopped, ...told } = reportOf(row);
    return {
      ...told,
      owner_id: row.owner_id,
      owner_name: people.find(({ id }) => id === row.owner_id)?.name ?? "",
      online: !stopped && clock.now() - row.last_seen_at.getTime() < ONLINE_MS,
      last_seen_at: row.last_seen_at.toISOString(),
      goals: goals
        .filter(({ id, owner_id }) => owner_id === row.owner_id && goal_ids.includes(id))
        .map(({ id, slug }) => ({ goal_id: id, slug })),
    };
  });
}

export const listRunners: Handler<"list_runners"> = (input, context) => {
  const { db, principal, clock } = context;
  const last_seen_at = { gt: new Date(clock.now() - FORGOTTEN_MS) };
  return readNewest(context, input, db.runner, {
    bytes: wholeRow("runners"),
    where: { mind_id: principal.mindId, last_seen_at, id: olderThan(input) },
    load: async (query) => viewsOf(context, await db.runner.findMany(query)),
  });
};

export const reportRunner: Handler<"report_runner"> = async (report, context) => {
  const { db, principal, clock } = context;
  const { name, goal_ids } = report;
  const owner_id = principal.person.id;
  const seen = { report: asJson(report), last_seen_at: new Date(clock.now()) };
  const row = await db.runner.upsert({
    where: { owner_id_name: { owner_id, name } },
    create: { id: newId(), mind_id: principal.mindId, owner_id, name, ...seen },
    update: seen,
  });
  const soon = new Date(clock.now() + SOON_MS);
  const held = await db.goal.findMany({
    where: {
      id: { in: goal_ids },
      owner_id,
      runner: name,
      status: "working",
      OR: [{ due_at: null }, { due_at: { lt: soon } }],
    },
    select: { id: true, parent_id: true },
  });
  for (const goal of held) await moveGoal(context, goal, { type: "attend" }, actorOf(principal));
  return (await viewsOf(context, [row]))[0] as Runner;
};
