import { invalid, type Page, type Refusal, stringifyJson } from "@loopgate/spec";
import { isId } from "./ids";

/** A page ends before the item that would take it past this, unless that item is its first. */
export const PAGE_BYTES = 8_000_000;

export interface PageRequest {
  limit: number;
  cursor?: string | undefined;
}

export function badCursor(): Refusal {
  return invalid([{ path: "cursor", message: "This is no cursor of this list. Pass next_cursor as it was given." }]);
}

/** The `id` filter for the rows after a cursor, newest first. */
export function olderThan({ cursor }: PageRequest): { lt: string } | undefined {
  if (cursor === undefined) return undefined;
  if (!isId(cursor)) throw badCursor();
  return { lt: cursor };
}

/** The same for a table that is ordered by a sequence number. */
export function earlierThan({ cursor }: PageRequest): { lt: bigint } | undefined {
  if (cursor === undefined) return undefined;
  if (!/^\d{1,18}$/.test(cursor)) throw badCursor();
  return { lt: BigInt(cursor) };
}

/** How many of the first things fit in `room`, and at least one. It asks for no size beyond the one that does not. */
export function countThatFit(sizes: Iterable<number>, room: number): number {
  let [count, used] = [0, 0];
  for (const size of sizes) {
    used += size;
    if (used > room) return Math.max(count, 1);
    count += 1;
  }
  return count;
}

/** Makes a page of rows that were fetched with `take: limit + 1`. For rows that may be large, see `readPage`. */
export function toPage<Row, Item>(
  rows: Row[],
  { limit }: PageRequest,
  cursorOf: (row: Row) => string,
  view: (row: Row) => Item,
  bytesOf = (row: Row): number => Buffer.byteLength(stringifyJson(view(row))),
): Page<Item> {
  function* sizes(): Generator<number> {
    for (const row of rows.slice(0, limit)) yield bytesOf(row);
  }
  const count = countThatFit(sizes(), PAGE_BYTES);
  const last = rows.length > count ? rows[count - 1] : undefined;
  return { items: rows.slice(0, count).map(view), next_cursor: last === undefined ? null : cursorOf(last) };
}
