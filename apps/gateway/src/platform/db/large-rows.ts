import type { Page } from "@loopgate/spec";
import type { Threads } from "../threads/task";
import { requireRoomFor } from "../threads/task";
import type { Db } from "./database";
import { countThatFit, PAGE_BYTES, type PageRequest } from "./paging";

// A list of rows that may be large finds their keys first. Postgres measures those, and only what fits is loaded.

/** Each load is parsed in one go, while nothing else runs. */
const LOAD_BYTES = 1_000_000;

/** A query for the bytes of one row, whose key is the text `key`. */
export type RowBytes = `SELECT ${string}`;

export function wholeRow(table: string, isRow = "id = key::uuid"): RowBytes {
  return `SELECT octet_length(to_json(measured)::text) FROM ${table} measured WHERE ${isRow}`;
}

export interface PageDeps {
  db: Db;
  /** Given by an operation, which is done on a side thread if its page takes more than one load. */
  threads: Threads | undefined;
}

export interface LargeRows<Item> {
  bytes: RowBytes;
  /** In the list's order. Each is also the cursor for the rows after it. */
  keys: string[];
  /** Gives the items of some of the keys, in the list's order. It leaves out one that has gone, or left the list. */
  load(keys: string[]): Promise<Item[]>;
}

/** The sizes of the first rows, as many as fit in `room` and at least one. Postgres reads no further than that. */
export async function sizesThatFit(db: Db, bytes: RowBytes, keys: string[], room = PAGE_BYTES): Promise<number[]> {
  if (keys.length === 0) return [];
  const rows = await db.$queryRawUnsafe<{ size: number }[]>(
    `WITH RECURSIVE running(place, size, total) AS (
      SELECT 0, 0, 0::bigint
      UNION ALL SELECT place + 1, next.size, total + next.size FROM running,
        LATERAL (SELECT coalesce((${bytes}), 0) AS size FROM (SELECT $1::jsonb ->> place AS key) one OFFSET 0) next
      WHERE place < jsonb_array_length($1::jsonb) AND total <= $2::bigint)
    SELECT size FROM running WHERE place > 0 ORDER BY place`,
    JSON.stringify(keys),
    room,
  );
  const sizes = rows.map(({ size }) => size);
  return sizes.slice(0, countThatFit(sizes, room));
}

/** Makes a page of keys that were fetched with `take: limit + 1`. */
export async function readPage<Item>(
  { db, threads }: PageDeps,
  { limit }: PageRequest,
  { bytes, keys, load }: LargeRows<Item>,
  room = PAGE_BYTES,
): Promise<Page<Item>> {
  const sizes = await sizesThatFit(db, bytes, keys.slice(0, limit), room);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (threads && total > LOAD_BYTES) requireRoomFor(threads, total);
  const items: Item[] = [];
  for (let from = 0; from < sizes.length; ) {
    const to = from + countThatFit(sizes.slice(from), LOAD_BYTES);
    items.push(...(await load(keys.slice(from, to))));
    from = to;
  }
  return { items, next_cursor: keys.length > sizes.length ? (keys[sizes.length - 1] ?? null) : null };
}

/** For a Prisma table that is listed by id, newest first. `where` holds the cursor. */
export async function readNewest<Where extends object, Item>(
  deps: PageDeps,
  request: PageRequest,
  table: { findMany(query: { where: Where; orderBy: Newest; select: { id: true }; take: number }): Promise<Ids> },
  list: { bytes: RowBytes; where: Where; load(query: { where: Among<Where>; orderBy: Newest }): Promise<Item[]> },
  room = PAGE_BYTES,
): Promise<Page<Item>> {
  const { bytes, where, load } = list;
  const orderBy = { id: "desc" } as const;
  const found = await table.findMany({ where, orderBy, select: { id: true }, take: request.limit + 1 });
  const among = (ids: string[]): Promise<Item[]> => load({ where: { ...where, id: { in: ids } }, orderBy });
  return readPage(deps, request, { bytes, keys: found.map(({ id }) => id), load: among }, room);
}

type Newest = { id: "desc" };
type Ids = { id: string }[];
type Among<Where> = Omit<Where, "id"> & { id: { in: string[] } };
