import { LRUCache } from "lru-cache";
import type { Clock } from "../clock";
import { rateLimited } from "../rate-limit";

const WRONG_KEYS_A_MINUTE = 100;

/**
 * Bounds how many different wrong keys one address may try. Keys that have worked in this process are let through
 * regardless, so that a guesser cannot lock out the others behind the same address.
 */
export class Guesses {
  private readonly wrong = new LRUCache<string, { until: number; hashes: Set<string> }>({ max: 2000 });
  private readonly proven = new LRUCache<string, true>({ max: 50_000 });

  constructor(private readonly clock: Clock) {}

  requireAllowed(address: string, hash: string): void {
    const tries = this.wrong.get(address);
    if (!tries || tries.hashes.size < WRONG_KEYS_A_MINUTE || this.proven.has(hash)) return;
    const waitMs = tries.until - this.clock.now();
    if (waitMs > 0) throw rateLimited("Too many wrong keys have come from your address.", waitMs);
  }

  noteRight(hash: string): void {
    this.proven.set(hash, true);
  }

  noteWrong(address: string, hash: string): void {
    const now = this.clock.now();
    const known = this.wrong.get(address);
    const tries = known && known.until > now ? known : { until: now + 60_000, hashes: new Set<string>() };
    tries.hashes.add(hash);
    this.wrong.set(address, tries);
  }
}
