import type { Step } from "@loopgate/engine";
import { type ListedCase, toUsd } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { isId } from "../../platform/db/ids";
import { readPage } from "../../platform/db/large-rows";
import { badCursor, olderThan } from "../../platform/db/paging";
import { STEP_BYTES } from "../../runtime/cases/step-bytes";
import { findProgram } from "../../runtime/store/find-program";
import type { Handler } from "./deps";

type Row = Omit<ListedCase, "spend_usd" | "started_at" | "ended_at"> & {
  spend_micros: bigint;
  started_at: Date;
  ended_at: Date | null;
};

const CASE_BYTES = `SELECT octet_length(concat(inputs, outcome, output, quality)) FROM cases WHERE id = key::uuid`;

export const listCases: Handler<"list_cases"> = async (input, context) => {
  const { db } = context;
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
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM cases WHERE ${Prisma.join(filters, " AND ")} ORDER BY id DESC LIMIT ${limit + 1}`;
  return readPage(context, input, {
    bytes: CASE_BYTES,
    keys: found.map(({ id }) => id),
    load: async (ids) =>
      (await listedCases(db, ids)).filter(
        (item) => item.status === (status ?? item.status) && item.rollout === (rollout ?? item.rollout),
      ),
  });
};

async function listedCases(db: Db, ids: string[]): Promise<ListedCase[]> {
  // In SQL, so that a delivery's body never leaves the database.
  const rows = await db.$queryRaw<Row[]>`
    SELECT id AS case_id, loop_id, (SELECT name FROM loops WHERE id = c.loop_id) AS loop_name, status, rollout, inputs,
      json_build_object('source', trigger -> 'source', 'due_at', trigger -> 'due_at') AS trigger,
      outcome, output, spend_micros, quality, started_by, retry_of, started_at, ended_at
    FROM cases c WHERE id = ANY(${ids}::uuid[]) ORDER BY id DESC`;
  return rows.map(({ spend_micros, started_at, ended_at, ...rest }) => ({
    ...rest,
    spend_usd: toUsd(Number(spend_micros)),
    started_at: toInstant(started_at),
    ended_at: toInstant(ended_at),
  }));
}

export const listHeldCalls: Handler<"list_held_calls"> = async (input, context) => {
  const { db } = context;
  await findProgram(context, input.loop_id);
  const orderBy: Prisma.StepOrderByWithRelationInput[] = [{ case_id: "desc" }, { position: "desc" }];
  const found = await db.step.findMany({
    where: { held_in: input.loop_id, ...stepsBefore(input.cursor) },
    select: { case_id: true, position: true },
    orderBy,
    take: input.limit + 1,
  });
  const byKey = new Map(found.map((step) => [`${step.case_id}.${step.position}`, step]));
  return readPage(context, input, {
    bytes: STEP_BYTES,
    keys: [...byKey.keys()],
    async load(keys) {
      const rows = await db.step.findMany({ where: { OR: keys.flatMap((key) => byKey.get(key) ?? []) }, orderBy });
      return rows.map(({ case_id, data }) => {
        const { id, action = "", effect, args, mandate, started_at } = data as unknown as Step;
        return { case_id, step_id: id, action, effect, args, mandate, at: started_at };
      });
    },
  });
};

function stepsBefore(cursor: string | undefined): Prisma.StepWhereInput {
  if (cursor === undefined) return {};
  const [caseId = "", position = ""] = cursor.split(".");
  if (!isId(caseId) || !/^\d{1,9}$/.test(position)) throw badCursor();
  return { case_id: { lte: caseId }, OR: [{ case_id: { lt: caseId } }, { position: { lt: Number(position) } }] };
}
