import { invalid, type Page, type Refusal } from "@loopgate/spec";
import { isId } from "./ids";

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

/** Makes a page of rows that were fetched with `take: limit + 1`. */
export function toPage<Row, Item>(
  rows: Row[],
  { limit }: PageRequest,
  cursorOf: (row: Row) => string,
  view: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(view), next_cursor: last === undefined ? null : cursorOf(last) };
}
