import { LRUCache } from "lru-cache";
import type { StoredCase } from "./stored-case";

/**
 * The cases that are making calls, as this process last committed them, so that their steps are not read again after
 * each call. Another process may have moved one on since: its version tells.
 */
export class RecentCases {
  private readonly cache = new LRUCache<string, StoredCase>({
    max: 512,
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: ({ state }) => 1 + state.progress.bytes,
  });

  get(id: string): StoredCase | undefined {
    return this.cache.get(id);
  }

  note(stored: StoredCase): void {
    const { id, status } = stored.state;
    if (status === "running" || this.cache.has(id)) this.cache.set(id, stored);
  }
}
