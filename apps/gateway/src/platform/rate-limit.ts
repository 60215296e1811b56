import { Refusal } from "@loopgate/spec";
import { LRUCache } from "lru-cache";
import type { Clock } from "./clock";

const MINUTE_MS = 60_000;

export function rateLimited(reason: string, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  return new Refusal("rate_limited", `${reason} Try again in ${seconds}s.`, { retry_after: seconds });
}

/** Counts each caller's requests, a minute at a time. The count is this process's own, so that it costs no query. */
export class RateLimit {
  private readonly minutes = new LRUCache<string, { endsAt: number; count: number }>({ max: 50_000 });

  constructor(
    private readonly perMinute: number,
    private readonly clock: Clock,
  ) {}

  take(caller: string): void {
    if (this.perMinute === 0) return;
    const now = this.clock.now();
    const minute = this.minutes.get(caller);
    if (!minute || minute.endsAt <= now) this.minutes.set(caller, { endsAt: now + MINUTE_MS, count: 1 });
    else if (minute.count < this.perMinute) minute.count += 1;
    else throw rateLimited(`You may make ${this.perMinute} requests a minute.`, minute.endsAt - now);
  }
}
