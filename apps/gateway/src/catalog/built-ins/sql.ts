import type { CallResult } from "@loopgate/engine";
import { type Json, type JsonObject, quote } from "@loopgate/spec";
import pg from "pg";
import type { Invocation } from "../actions/invocation";
import { attemptOver } from "../connections/attempt";
import { fail } from "../connections/failure";
import { inTransaction } from "../connections/kinds/postgres";
import { readerOf, toParameter } from "./sql-values";

const MOST_ROWS = 10_000;
const MOST_BYTES = 8 * 1024 * 1024;
const LARGE_BYTES = 64 * 1024;

interface Answer {
  fields: pg.FieldDef[];
  /** As the server wrote them. */
  rows: (string | null)[][];
  count: number;
  bytes: number;
}

export function sqlQuery(invocation: Invocation): Promise<CallResult> {
  return run(invocation, "READ ONLY", (rows) => ({ rows }));
}

export function sqlExecute(invocation: Invocation): Promise<CallResult> {
  return run(invocation, "READ WRITE", (rows, count) => ({ rows, count }));
}

function run(
  { deps, catalog, args, timeoutMs }: Invocation,
  mode: Parameters<typeof inTransaction>[1],
  outputOf: (rows: JsonObject[], count: number) => Json,
): Promise<CallResult> {
  const over = { name: String(args.connection), kinds: ["postgres"] as const, timeoutMs };
  return attemptOver(deps, catalog, over, async (attempt) => {
    const { fields, rows, count, bytes } = await inTransaction(attempt, mode, (client) => ask(client, args));
    if (bytes > LARGE_BYTES) await deps.turns.take(attempt.mindId);
    const columns = fields.map(({ name, dataTypeID }) => ({ name, read: readerOf(dataTypeID) }));
    const objects = rows.map((row) =>
      Object.fromEntries(
        columns.map(({ name, read }, at) => [name, typeof row[at] === "string" ? read(row[at]) : null]),
      ),
    );
    return { kind: "succeeded", output: outputOf(objects, count) };
  });
}

/** Gives up as soon as the answer passes a limit, so that it is never held whole. */
function ask(client: pg.Client, { sql, params = [] }: JsonObject): Promise<Answer> {
  const query = new pg.Query({
    text: String(sql),
    values: (params as Json[]).map(toParameter),
    // This protocol takes only one statement.
    queryMode: "extended",
    rowMode: "array",
    types: { getTypeParser: () => (text: string) => text },
  } as pg.QueryConfig);
  return new Promise((resolve, reject) => {
    const rows: Answer["rows"] = [];
    let bytes = 0;
    const grow = (by: number): void => {
      bytes += by;
      if (bytes <= MOST_BYTES) return;
      reject(fail("too_large", `The rows are over ${MOST_BYTES / 2 ** 20} MiB. Select fewer rows or columns.`));
    };
    client.connection.stream.on("data", (chunk: Buffer) => grow(chunk.length));
    query.on("row", (row, result) => {
      // The output repeats the names in every row.
      grow(result?.fields.reduce((sum, { name }) => sum + name.length, 0) ?? 0);
      if (rows.push(row as Answer["rows"][number]) <= MOST_ROWS) return;
      const most = MOST_ROWS.toLocaleString("en-US");
      reject(fail("too_many_rows", `The statement gives more than ${most} rows. Add a LIMIT, or sum them up in SQL.`));
    });
    query.on("error", reject);
    query.on("end", ({ fields, rowCount }) => {
      const twin = fields.find(({ name }, at) => fields.findIndex((other) => other.name === name) < at);
      if (twin) reject(fail("sql_error", `Two columns are named ${quote(twin.name)}. Rename one with AS.`));
      else resolve({ fields, rows, count: rowCount ?? 0, bytes });
    });
    client.query(query);
  });
}
