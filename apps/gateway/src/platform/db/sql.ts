import { parseJson } from "@loopgate/spec";
import type pg from "pg";
import type { Db, Statement } from "./database";

/**
 * Runs a statement whose one row has one column, `result`, of JSON text. Text in and text out is all that a pg
 * connection and a Prisma transaction agree on, and it lets the store's statements run on either.
 */
export type Sql = <Result>(statement: Statement, values: string[]) => Promise<Result>;

type Rows = { result: string | null }[];

export function sqlOn(connection: pg.Pool | pg.PoolClient): Sql {
  return async ({ name, text }, values) => parse((await connection.query({ name, text, values })).rows);
}

export function sqlThrough(db: Db): Sql {
  return async ({ text }, values) => parse(await db.$queryRawUnsafe<Rows>(text, ...values));
}

function parse<Result>(rows: Rows): Result {
  return parseJson(rows[0]?.result ?? "null");
}

export function msOf(instant: string | null): number | null {
  return instant === null ? null : Date.parse(instant);
}
