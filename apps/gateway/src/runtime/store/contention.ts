import { LRUCache } from "lru-cache";
import type { Change } from "./change";

/** A lineage that is still locked after this long is no longer in the hands of a healthy process. */
const STALLED_MS = 100;
const STALLED_WAIT_MS = 1000;
const LONGEST_REST_MS = 250;
const STALLED_EVERY_MS = STALLED_WAIT_MS + LONGEST_REST_MS;
/** Half of the light batches, so that those of other lineages always have room. */
const BRIEF_WAITS_AT_ONCE = 2;

/** Decides what a change does about a lineage that is locked elsewhere: look again later, or queue for the lock. */
export class Contention {
  /** Lineages that another process has lately been changing too. */
  private readonly shared = new LRUCache<string, true>({ max: 1000, ttl: 1000 });
  private briefWaits = 0;
  private stalledUntil = 0;

  /** Gives `commit` the time for which it may queue for the batch's one lock, or nothing if it must not wait. */
  async withPatience<Result>(batch: Change[], commit: (waitMs?: number) => Promise<Result>): Promise<Result> {
    const [{ key, pace, alone }] = batch as [Change];
    if (pace === "stalled") return commit(STALLED_WAIT_MS);
    const mayWait = pace === "light" && !alone && this.briefWaits < BRIEF_WAITS_AT_ONCE && this.shared.has(key);
    if (!mayWait || batch.some((change) => change.key !== key)) return commit();
    this.briefWaits += 1;
    return commit(STALLED_MS).finally(() => {
      this.briefWaits -= 1;
    });
  }

  /** The rest grows with the wait so far: another process is done in a moment, and a person at `psql` may not be. */
  lockedOut(changes: Change[]): Change[] {
    const now = performance.now();
    for (const change of changes) {
      change.lockedOutSince ??= now;
      const waitedMs = now - change.lockedOutSince;
      change.restMs = Math.min(waitedMs / 8, LONGEST_REST_MS);
      // Only one queues for long at a time, and the others go on looking: so none waits behind a lock that is not its own.
      if (change.pace === "stalled") change.pace = "light";
      else if (waitedMs > STALLED_MS && now > this.stalledUntil)
        [change.pace, this.stalledUntil] = ["stalled", now + STALLED_EVERY_MS];
    }
    // A lineage's oldest change has the last word.
    for (const { key, lockedOutSince = now } of changes.toReversed()) {
      if (now - lockedOutSince < STALLED_MS) this.shared.set(key, true);
      else this.shared.delete(key);
    }
    return changes;
  }
}
