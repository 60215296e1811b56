import type pg from "pg";
import type { Books } from "./shop";

export async function readBooks(pool: pg.Pool): Promise<Books | null> {
  return (await pool.query("SELECT demo_books FROM install")).rows[0].demo_books;
}

/** Gives a function that stores the books as they then are. They live beside the cases that changed them. */
export function bookkeeper(pool: pg.Pool, { orders, requests }: Books): () => Promise<unknown> {
  const write = (): Promise<unknown> =>
    pool.query("UPDATE install SET demo_books = $1", [JSON.stringify({ orders, requests })]);
  let last: Promise<unknown> = Promise.resolve();
  // One write at a time, so that an older one never lands on a newer.
  return () => {
    last = last.then(write, write);
    return last;
  };
}
