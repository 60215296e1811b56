import pg from "pg";
import { SEALED_PREFIX, type Secrets } from "../secrets";

const BATCH = 500;

// Read from the catalog, so that no feature has to register its sealed columns.
const TEXT_COLUMNS = `SELECT table_name AS "table", column_name AS "column"
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND table_name <> 'install'
    AND data_type IN ('text', 'character varying')`;

export interface Resealing {
  resealed: number;
  /** For each `table.column`, how many values look sealed and open with no secret at hand. */
  unreadable: Map<string, number>;
}

/** Seals every stored value anew under the current secret. It is safe beside running processes, and to repeat. */
export async function resealAll(client: pg.Client, secrets: Secrets): Promise<Resealing> {
  const total: Resealing = { resealed: 0, unreadable: new Map() };
  for (const { table, column } of (await client.query<{ table: string; column: string }>(TEXT_COLUMNS)).rows) {
    let pass: Pass;
    do {
      pass = await resealColumn(client, secrets, pg.escapeIdentifier(table), pg.escapeIdentifier(column));
      total.resealed += pass.resealed;
      // A row that was written to meanwhile has moved, and the next pass finds it.
    } while (pass.resealed < pass.stale);
    if (pass.unreadable > 0) total.unreadable.set(`${table}.${column}`, pass.unreadable);
  }
  return total;
}

interface Pass {
  stale: number;
  resealed: number;
  unreadable: number;
}

async function resealColumn(client: pg.Client, secrets: Secrets, table: string, column: string): Promise<Pass> {
  const pass = { stale: 0, resealed: 0, unreadable: 0 };
  await client.query(`DECLARE sealed CURSOR WITH HOLD FOR
    SELECT ctid AS place, ${column} AS value FROM ${table} WHERE ${column} LIKE '${SEALED_PREFIX}%'`);
  for (;;) {
    const { rows } = await client.query<{ place: string; value: string }>(`FETCH ${BATCH} FROM sealed`);
    if (rows.length === 0) break;
    const earlier = rows.filter(({ value }) => !secrets.isCurrent(value));
    const changes = earlier.flatMap(({ place, value }) => {
      const text = secrets.tryOpen(value);
      return text === undefined ? [] : [{ place, before: value, after: secrets.seal(text) }];
    });
    const { rowCount } = await client.query(
      `UPDATE ${table} stored SET ${column} = change.after
       FROM json_to_recordset($1) change (place tid, before text, after text)
       WHERE stored.ctid = change.place AND stored.${column} = change.before`,
      [JSON.stringify(changes)],
    );
    pass.stale += changes.length;
    pass.resealed += rowCount ?? 0;
    pass.unreadable += earlier.length - changes.length;
  }
  await client.query("CLOSE sealed");
  return pass;
}
