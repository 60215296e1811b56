import pg from "pg";
import type { Logger } from "pino";
import { applySessionSettings, connectionConfig } from "./connection";
import { ExactAdapter, withExactJson } from "./exact-json";
import { type Prisma, PrismaClient } from "./generated/client";
import { cutWhenSilent } from "./watchdog";

/** Prisma inside a transaction or outside one. Inside, use only the transaction's: the pool may have no other. */
export type Db = Prisma.TransactionClient;

/** A hot path's SQL. Its name lets each connection plan it once. */
export interface Statement {
  name: string;
  text: string;
}

export function openDatabase(databaseUrl: string, poolSize: number, log: Logger): { pool: pg.Pool; db: PrismaClient } {
  const pool = new pg.Pool({
    ...connectionConfig(databaseUrl),
    onConnect: applySessionSettings,
    pipeline: true,
    max: poolSize,
    idleTimeoutMillis: 60_000,
  });
  // Without listeners, a connection that the server drops would end the process.
  pool.on("error", (error) => {
    if (!pool.ending) log.warn({ reason: error.message }, "lost an idle database connection");
  });
  pool.on("connect", (client) => client.on("error", () => undefined));
  cutWhenSilent(pool, connectionConfig(databaseUrl), log);
  const db = new PrismaClient({
    adapter: new ExactAdapter(pool),
    transactionOptions: { maxWait: 10_000, timeout: 60_000 },
  });
  return { pool, db: withExactJson(db) };
}

/** For a JSON column: Prisma's input type does not accept interfaces or `null` inside. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
