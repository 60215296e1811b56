import { type JsonObject, parseJson } from "@loopgate/spec";
import { LRUCache } from "lru-cache";
import type { Db } from "../../platform/db/database";
import type { Action as ActionRow } from "../../platform/db/generated/client";
import { readPage, wholeRow } from "../../platform/db/large-rows";
import { type Action, toAction } from "./action";

/** What was made of a table's rows, newest first, by the id and the version of each. */
export type KeptRows<Item> = ReadonlyMap<string, Item>;

/** Loads only the rows that have been written since `before` was read. The transaction must see one snapshot. */
export async function refreshRows<Item>(
  db: Db,
  mindId: string,
  table: "actions" | "connections",
  before: KeptRows<Item> | undefined,
  load: (ids: string[]) => Promise<Item[]>,
): Promise<KeptRows<Item>> {
  const rows = await db.$queryRawUnsafe<{ id: string; version: string }[]>(
    `SELECT id, id || ' ' || xmin AS version FROM ${table} WHERE mind_id = $1::uuid ORDER BY id DESC`,
    mindId,
  );
  const keys = rows.filter(({ version }) => !before?.has(version)).map(({ id }) => id);
  const list = { bytes: wholeRow(table), keys, load };
  const loaded = (
    await readPage({ db, threads: undefined }, { limit: keys.length }, list, Number.MAX_SAFE_INTEGER)
  ).items.values();
  return new Map(rows.map(({ version }) => [version, before?.get(version) ?? (loaded.next().value as Item)]));
}

// A parsed schema takes about ten times the memory of its text, and most are seldom needed.
const parsedSchemas = new LRUCache<object, JsonObject>({ maxSize: 8_000_000 });

export async function loadActions(db: Db, ids: string[]): Promise<Action[]> {
  const rows = await db.$queryRaw<(Omit<ActionRow, "args_schema"> & { schema_text: string })[]>`
    SELECT id, mind_id, action_id, description, args_schema::text AS schema_text, binding, claimed, confirmed, donor,
      revision, updated_at
    FROM actions WHERE id = ANY(${ids}::uuid[]) ORDER BY id DESC`;
  return rows.map((row) => ({
    ...toAction({ ...row, args_schema: {} }),
    bytes: Buffer.byteLength(row.schema_text + row.description),
    get args_schema(): JsonObject {
      const schema = parsedSchemas.get(row) ?? parseJson<JsonObject>(row.schema_text);
      parsedSchemas.set(row, schema, { size: row.schema_text.length });
      return schema;
    },
  }));
}
