import type { MonitorView } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { LOOPS_WITH_QUEUES, OVERDUE_MS, type Scope } from "./scope";

type Queues = MonitorView["queues"];

const COUNTED_AT_MOST = 10_000;
const { sql, raw, join, empty } = Prisma;

/** An equality that only an index can serve. With a limit alone, the planner may scan the table and hope to be lucky. */
function byIndex(column: string, value: Prisma.Sql): Prisma.Sql {
  return sql`${raw(column)} BETWEEN ${value} AND ${value} ORDER BY ${raw(column)}`;
}

export async function queuesOf(db: Db, { mindId, loop }: Scope, now: number): Promise<Queues> {
  const mind = sql`${mindId}::uuid`;
  const loopId = loop && sql`${loop.id}::uuid`;
  const ofLoop = loopId ? sql`loop_id = ${loopId} AND` : empty;
  const ours = sql`${ofLoop} mind_id = ${mind}`;
  const ourCalls = loop ? sql`mind_id = ${mind} AND lineage_id = ${loop.lineageId}::uuid` : ours;
  const queueing = loopId ?? sql`ANY(ARRAY(SELECT id FROM loops WHERE id = ANY(${LOOPS_WITH_QUEUES}) AND ${ours}))`;
  const inStatus = (status: string): Prisma.Sql =>
    sql`cases WHERE ${ours} AND status <> 'completed' AND ${byIndex("status", sql`${status}`)}`;
  const late = sql`(SELECT * FROM cases WHERE wake_at < ${new Date(now - OVERDUE_MS)} ORDER BY wake_at) late`;

  const rows: Record<keyof Queues, Prisma.Sql> = {
    running_cases: inStatus("running"),
    waiting_cases: loopId
      ? sql`cases WHERE ended_at IS NULL AND status <> 'running' AND ${byIndex("loop_id", loopId)}`
      : inStatus("waiting"),
    open_cards: sql`cards WHERE status = 'open' AND ${ofLoop} ${byIndex("mind_id", mind)}`,
    queued_deliveries: sql`firings WHERE result = 'queued' AND loop_id = ${queueing} ORDER BY loop_id, seq`,
    ready_calls: sql`calls WHERE pulled IN (true, false) AND ${ourCalls} AND lease_until IS NULL`,
    calls_under_way: sql`calls WHERE ${ourCalls} AND lease_until IS NOT NULL`,
    overdue_deadlines: sql`${late} WHERE ${ours}`,
    pending_notifications: sql`notifications WHERE mind_id = ${mind} AND due_at IS NOT NULL`,
  };
  const counts = Object.entries(rows).map(
    ([name, from]) =>
      sql`(SELECT count(*)::int FROM (SELECT FROM ${from} LIMIT ${COUNTED_AT_MOST}) few) AS ${raw(name)}`,
  );
  const [queues] = await db.$queryRaw<[Queues]>`SELECT ${join(counts)}`;
  return queues;
}
