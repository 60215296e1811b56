import type pg from "pg";
import type { Db } from "./database";
import type { PrismaClient } from "./generated/client";
import type { Sql } from "./sql";
import { sqlOn, sqlThrough } from "./sql";

export interface Database {
  db: PrismaClient;
  /** The pool under `db`, for a hot path's named statements. */
  pool: pg.Pool;
}

/** Its statements run in the order in which they are given. */
export interface Transaction {
  sql: Sql;
  /** Prisma, on this transaction's connection. A pipelined transaction has none. */
  readonly db: Db;
  afterCommit(effect: () => void): void;
  /** Lets the commit follow a statement that is still under way. If that fails, nothing is committed. */
  endWith(statement: Promise<unknown>): void;
}

interface Options {
  /** For a hot path that needs only `sql`: BEGIN shares a round trip with its first statements, and COMMIT with its last. */
  pipelined?: boolean;
  /** Every statement sees the database as the first did. */
  snapshot?: boolean;
}

// Every table is reached by key. A plan made while one was small must not go on scanning it once it has grown.
export const PLAN_BY_KEY = `SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off;
  SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL plan_cache_mode = force_generic_plan`;

/** The one way to open a transaction. Whatever `work` throws, a Refusal too, undoes all that it did. */
export async function transact<Result>(
  { db, pool }: Database,
  work: (tx: Transaction) => Promise<Result>,
  { pipelined, snapshot }: Options = {},
): Promise<Result> {
  const effects: (() => void)[] = [];
  const underWay: Promise<unknown>[] = [];
  const hooks = { afterCommit: effects.push.bind(effects), endWith: underWay.push.bind(underWay) };
  const throughPrisma = async (tx: Db): Promise<Result> => {
    const result = await work({ sql: sqlThrough(tx), db: tx, ...hooks });
    await Promise.all(underWay);
    return result;
  };
  const result = pipelined
    ? await onOwnConnection(pool, (sql) => work(withoutPrisma(sql, hooks)), underWay)
    : await db.$transaction(throughPrisma, snapshot ? { isolationLevel: "RepeatableRead" } : undefined);
  for (const effect of effects) effect();
  return result;
}

/** Waits until no other transaction holds the lock of this name for this subject, and holds it to the end. */
export async function takeLock({ db }: Transaction, name: string, subject = ""): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${name}), hashtext(${subject}))`;
}

function withoutPrisma(sql: Sql, { afterCommit, endWith }: Pick<Transaction, "afterCommit" | "endWith">): Transaction {
  return {
    sql,
    afterCommit,
    endWith,
    get db(): Db {
      throw new Error("A pipelined transaction runs only named statements.");
    },
  };
}

async function onOwnConnection<Result>(
  pool: pg.Pool,
  work: (sql: Sql) => Promise<Result>,
  underWay: Promise<unknown>[],
): Promise<Result> {
  const client = await pool.connect();
  const { stream } = client.connection;
  const inOnePacket = <Sent>(send: () => Sent): Sent => {
    stream.cork();
    // After the promises that are settling now, which may send more.
    process.nextTick(() => stream.uncork());
    return send();
  };
  try {
    const begun = inOnePacket(() => client.query(`BEGIN; ${PLAN_BY_KEY}`));
    const [, result] = await Promise.all([begun, work((...given) => inOnePacket(() => sqlOn(client)(...given)))]);
    await Promise.all([...underWay, client.query("COMMIT")]);
    client.release();
    return result;
  } catch (error) {
    await client.query("ROLLBACK").then(
      () => client.release(),
      (broken: Error) => client.release(broken),
    );
    throw error;
  }
}
