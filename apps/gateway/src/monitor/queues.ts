import type { MonitorView } from "@loopgate/spec";
import type { Db } from "../db/database";
import { Prisma } from "../db/generated/client";
import { LOOPS_WITH_QUEUES, OVERDUE_MS, type Scope } from "./scope";

type Queues = MonitorView["queues"];

const COUNTED_AT_MOST = 10_000;
const { sql, raw, join } = Prisma;

export async function queuesOf(db: Db, { mindId, loop }: Scope, now: number): Promise<Queues> {
  const ofMind = sql`mind_id = ${mindId}::uuid`;
  const ours = loop ? sql`loop_id = ${loop.id}::uuid` : ofMind;
  const ourCases = loop ? sql`${ours} AND ended_at IS NULL` : ofMind;
  const ourCalls = loop ? sql`${ofMind} AND lineage_id = ${loop.lineageId}::uuid` : ofMind;
  const ourQueues = loop
    ? ours
    : sql`loop_id = ANY(ARRAY(SELECT id FROM loops WHERE id = ANY(${LOOPS_WITH_QUEUES}) AND ${ofMind}))`;
  const rows: Record<keyof Queues, Prisma.Sql> = {
    running_cases: sql`cases WHERE ${ourCases} AND status = 'running'`,
    waiting_cases: sql`cases WHERE ${ourCases} AND status = 'waiting'`,
    open_cards: sql`cards WHERE ${ours} AND status = 'open'`,
    queued_deliveries: sql`firings WHERE ${ourQueues} AND result = 'queued'`,
    ready_calls: sql`calls WHERE pulled IN (true, false) AND ${ourCalls} AND lease_until IS NULL`,
    calls_under_way: sql`calls WHERE ${ourCalls} AND lease_until IS NOT NULL`,
    overdue_deadlines: sql`cases WHERE ${ours} AND wake_at < ${new Date(now - OVERDUE_MS)}`,
    pending_notifications: sql`notifications WHERE ${ofMind} AND due_at IS NOT NULL`,
  };
  const counts = Object.entries(rows).map(
    ([name, from]) =>
      sql`(SELECT count(*)::int FROM (SELECT FROM ${from} LIMIT ${COUNTED_AT_MOST}) few) AS ${raw(name)}`,
  );
  const [queues] = await db.$queryRaw<[Queues]>`SELECT ${join(counts)}`;
  return queues;
}
