import type { Db } from "../../platform/db/database";

export const BATCH = 1000;

/** Deletes what is older than `cutoff`. It yields after each batch, which is a short transaction of its own. */
export type Chore = (db: Db, cutoff: Date, now: number) => AsyncGenerator<void>;

export const LOWEST_ID = "00000000-0000-0000-0000-000000000000";

/** An id holds the time at which it was made, so all that are older than an instant lie below this one. */
export function idBound(at: Date): string {
  const time = Math.max(0, at.getTime()).toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-ffff-ffff-ffffffffffff`;
}
