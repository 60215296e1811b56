import type { Halt, Passage } from "../../catalog/halts/halts";
import type { Clock } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { Prisma } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { LEASE_MS, type LeasedTable, type Leases } from "../../platform/db/leases";

export interface SideCallDeps {
  db: Db;
  clock: Clock;
  leases: Leases;
}

const leasedSideCalls: LeasedTable = { table: "side_calls", until: "lease_until", holder: ["id"], ms: LEASE_MS };

/** Makes a call that is no step of a case, and so has no row in `calls` by which a halt could count it. */
export async function asSideCall<Result>(
  { db, clock, leases }: SideCallDeps,
  mind_id: string,
  { lineageId: lineage_id, connection, tellsPeople: tells_people = false }: Passage,
  call: () => Promise<Result>,
): Promise<Result> {
  const [id, now] = [newId(), clock.now()];
  await db.sideCall.createMany({
    data: { id, mind_id, lineage_id, connection, tells_people, lease_until: new Date(now + LEASE_MS) },
  });
  try {
    return await leases.holdDuring(leasedSideCalls, { id }, call);
  } finally {
    // With it go those of processes that died. If this fails, the call's result still stands.
    const where = { OR: [{ id }, { lease_until: { lt: new Date(now) } }] };
    await db.sideCall.deleteMany({ where }).catch(() => undefined);
  }
}

/** The calls in a halt's scope that have left and are not answered. Count once every process has seen the halt. */
export async function countUnderWay(db: Db, { mind_id, scope, subject }: Halt, now: number): Promise<number> {
  const ofLineage = Prisma.sql`lineage_id::text = ${subject}`;
  const [steps, side] = {
    mind: [Prisma.sql`true`, Prisma.sql`NOT tells_people`],
    connection: [Prisma.sql`lane = ${subject} AND NOT pulled`, Prisma.sql`connection = ${subject}`],
    loop: [ofLineage, ofLineage],
  }[scope];
  const [mind, at] = [Prisma.sql`mind_id = ${mind_id}::uuid`, new Date(now)];
  const [row] = await db.$queryRaw<{ count: number }[]>`
    SELECT ((SELECT count(*) FROM calls WHERE ${mind} AND lease_until IS NOT NULL AND ${steps})
      + (SELECT count(*) FROM side_calls WHERE ${mind} AND lease_until > ${at} AND ${side})
      + (SELECT count(*) FROM direct_calls
          WHERE ${mind} AND ${scope === "mind"} AND claimed AND result IS NULL AND expires_at > ${at}))::int AS count`;
  return row?.count ?? 0;
}
