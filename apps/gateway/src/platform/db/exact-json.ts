// Prisma reads and writes JSON columns with the native functions, which round a whole number past 2^53. So such a
// number crosses Prisma as a marked string: the client marks it and the adapter unmarks it, and the other way round.
import { markInText, markInValue, parseJson, unmarkInText, unmarkInValue } from "@loopgate/spec";
import { PrismaPg } from "@prisma/adapter-pg";
import { ColumnTypeEnum, type SqlQuery, type SqlQueryable } from "@prisma/driver-adapter-utils";
import pg from "pg";
import type { PrismaClient } from "./generated/client";

// For queries that go straight through pg.
for (const type of [pg.types.builtins.JSON, pg.types.builtins.JSONB]) pg.types.setTypeParser(type, parseJson);

/** Tells a query whether its result needs searching at all. */
let columnsMarked = 0;

export class ExactAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = withMarks(await super.connect());
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => withMarks(await start(level));
    return adapter;
  }
}

function withMarks<Queryable extends SqlQueryable>(queryable: Queryable): Queryable {
  const [query, execute] = [queryable.queryRaw.bind(queryable), queryable.executeRaw.bind(queryable)];
  queryable.executeRaw = (sql) => execute(unmarked(sql));
  queryable.queryRaw = async (sql) => {
    const result = await query(unmarked(sql));
    for (const [column, type] of result.columnTypes.entries()) {
      if (type === ColumnTypeEnum.Json) for (const row of result.rows) markColumn(row, column);
    }
    return result;
  };
  return queryable;
}

function unmarked(sql: SqlQuery): SqlQuery {
  return { ...sql, args: sql.args.map((arg) => (typeof arg === "string" ? unmarkInText(arg) : arg)) };
}

function markColumn(row: unknown[], column: number): void {
  const text = row[column];
  if (typeof text !== "string") return;
  row[column] = markInText(text);
  if (row[column] !== text) columnsMarked += 1;
}

/** For a client whose adapter is an ExactAdapter. */
export function withExactJson(client: PrismaClient): PrismaClient {
  return client.$extends({
    query: {
      async $allOperations({ args, query }) {
        const markedBefore = columnsMarked;
        const result = await query(markInValue(args));
        return columnsMarked === markedBefore ? result : unmarkInValue(result);
      },
    },
  }) as unknown as PrismaClient;
}
