import type pg from "pg";
import type { Db } from "../../platform/db/database";
import type { PrismaClient } from "../../platform/db/generated/client";
import { type Sql, sqlOn, sqlThrough } from "../../platform/db/sql";

/** A transaction that has asked for the locks of some lineages. Its statements run in the order they are given. */
export interface Session {
  sql: Sql;
  /** Only in a session through Prisma. */
  db?: Db;
  locked: Promise<unknown>;
  /** May be called while the last statement is still under way. If that fails, nothing is committed. */
  commit(): Promise<unknown>;
}

type Use = (session: Session) => Promise<void>;

// Every table is reached by key. A plan made while one was small must not go on scanning it once it has grown.
export const PLAN_BY_KEY = `SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off;
  SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL plan_cache_mode = force_generic_plan`;

/** The ids have been checked to be UUIDs. */
function lockOf(lineageIds: Iterable<string>): string {
  return `SELECT FROM lineages WHERE id = ANY('{${[...lineageIds]}}') ORDER BY id FOR NO KEY UPDATE`;
}

/** Two round trips in all: the lock travels with the load, and the commit with the save. */
export async function pipelinedSession(pool: pg.Pool, lineageIds: Iterable<string>, use: Use): Promise<void> {
  const client = await pool.connect();
  const { stream } = client.connection;
  const inOnePacket = <Result>(send: () => Result): Result => {
    stream.cork();
    queueMicrotask(() => stream.uncork());
    return send();
  };
  try {
    await use({
      sql: (statement, values) => inOnePacket(() => sqlOn(client)(statement, values)),
      locked: inOnePacket(() => client.query(`BEGIN; ${PLAN_BY_KEY}; ${lockOf(lineageIds)}`)),
      commit: () => client.query("COMMIT"),
    });
    client.release();
  } catch (error) {
    await client.query("ROLLBACK").then(
      () => client.release(),
      (broken: Error) => client.release(broken),
    );
    throw error;
  }
}

/** Prisma commits once `use` is done. */
export function prismaSession(prisma: PrismaClient, lineageIds: Iterable<string>, use: Use): Promise<void> {
  return prisma.$transaction(async (db) => {
    await db.$executeRawUnsafe(lockOf(lineageIds));
    await use({ sql: sqlThrough(db), db, locked: Promise.resolve(), commit: () => Promise.resolve() });
  });
}
