import { durationMs, mandateLimits } from "@loopgate/spec";
import { utcDay } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { grains } from "../../runtime/store/samples";
import { BATCH, idBound } from "./chore";

// Senders repeat a delivery for days, however short the retention.
const DELIVERY_IDS_KEPT_MS = durationMs("7d");

/** The rows that go by their age alone, or with the end of their case. */
export async function* deleteLeftovers(db: Db, cutoff: Date, now: number): AsyncGenerator<void> {
  const { sql, raw } = Prisma;
  const oldRows: [table: string, where: Prisma.Sql][] = [
    ["deliveries", sql`received_at < ${new Date(Math.min(cutoff.getTime(), now - DELIVERY_IDS_KEPT_MS))}`],
    ["daily_spend", sql`day < ${utcDay(cutoff.getTime())}::date`],
    ...["mandate_calls", "mandate_counts"].map((table): [string, Prisma.Sql] => [
      table,
      sql`at < ${new Date(now - mandateLimits.windowMs)}`,
    ]),
    ["memory_receipts", sql`NOT EXISTS (SELECT FROM cases WHERE id = case_id AND ended_at IS NULL)`],
    ["notifications", sql`id < ${idBound(cutoff)}::uuid AND created_at < ${cutoff} AND status <> 'pending'`],
    ...Object.values(grains).map(({ seconds, keptMs }): [string, Prisma.Sql] => [
      "rollups",
      sql`seconds = ${seconds} AND at < ${new Date(now - keptMs)}`,
    ]),
  ];
  for (const [table, where] of oldRows) {
    for (let deleted = BATCH; deleted === BATCH; yield) {
      deleted = await db.$executeRaw`DELETE FROM ${raw(table)} WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM ${raw(table)} WHERE ${where} LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`;
    }
  }
}
