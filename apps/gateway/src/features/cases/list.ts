import type { Step } from "@loopgate/engine";
import { type ListedCase, toUsd } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { Prisma } from "../../platform/db/generated/client";
import { isId } from "../../platform/db/ids";
import { badCursor, olderThan, toPage } from "../../platform/db/paging";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

type Row = Omit<ListedCase, "spend_usd" | "started_at" | "ended_at"> & {
  spend_micros: bigint;
  started_at: Date;
  ended_at: Date | null;
};

export const listCases: Handler<"list_cases"> = async (input, context) => {
  const { loop_id, status, rollout, limit } = input;
  if (loop_id !== undefined) await findProgram(context, loop_id);
  const before = olderThan(input)?.lt;
  const filters = [
    loop_id ? Prisma.sql`loop_id = ${loop_id}::uuid` : undefined,
    // With a loop, the Mind is named only where a partial index needs it: it tempts the planner to the wrong one.
    !loop_id || status || rollout === "shadow" ? Prisma.sql`mind_id = ${context.principal.mindId}::uuid` : undefined,
    status && Prisma.sql`status = ${status}`,
    rollout && Prisma.sql`rollout = ${rollout}`,
    before && Prisma.sql`id < ${before}::uuid`,
  ].filter((filter) => typeof filter === "object");
  // In SQL, so that a delivery's body never leaves the database.
  const rows = await context.db.$queryRaw<Row[]>`
    SELECT id AS case_id, loop_id, (SELECT name FROM loops WHERE id = c.loop_id) AS loop_name, status, rollout, inputs,
      json_build_object('source', trigger -> 'source', 'due_at', trigger -> 'due_at') AS trigger,
      outcome, output, spend_micros, quality, started_by, retry_of, started_at, ended_at
    FROM cases c WHERE ${Prisma.join(filters, " AND ")} ORDER BY id DESC LIMIT ${limit + 1}`;
  return toPage(
    rows,
    input,
    (row) => row.case_id,
    ({ spend_micros, started_at, ended_at, ...rest }) => ({
      ...rest,
      spend_usd: toUsd(Number(spend_micros)),
      started_at: toInstant(started_at),
      ended_at: toInstant(ended_at),
    }),
  );
};

export const listHeldCalls: Handler<"list_held_calls"> = async (input, context) => {
  await findProgram(context, input.loop_id);
  const rows = await context.db.step.findMany({
    where: { held_in: input.loop_id, ...stepsBefore(input.cursor) },
    orderBy: [{ case_id: "desc" }, { position: "desc" }],
    take: input.limit + 1,
  });
  return toPage(
    rows,
    input,
    (row) => `${row.case_id}.${row.position}`,
    ({ case_id, data }) => {
      const { id, action = "", effect, args, started_at } = data as unknown as Step;
      return { case_id, step_id: id, action, effect, args, at: started_at };
    },
  );
};

function stepsBefore(cursor: string | undefined): Prisma.StepWhereInput {
  if (cursor === undefined) return {};
  const [caseId = "", position = ""] = cursor.split(".");
  if (!isId(caseId) || !/^\d{1,9}$/.test(position)) throw badCursor();
  return { case_id: { lte: caseId }, OR: [{ case_id: { lt: caseId } }, { position: { lt: Number(position) } }] };
}
