import type { Step } from "@loopgate/engine";
import { LRUCache } from "lru-cache";
import { withSteps } from "./load-cases";
import { sparseSteps } from "./load-plan";
import type { StoredCase } from "./stored-case";

// A waiting case is kept only if it is dear to load again.
const WORTH_KEEPING_BYTES = 64 * 1024;

/**
 * The cases that are making calls, as this thread last committed them, so that their steps are not read again after
 * each call. Another may have moved one on since: its version tells.
 */
export class RecentCases {
  private readonly cache = new LRUCache<string, StoredCase>({
    max: 512,
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: ({ loadPlan }) => 1 + (loadPlan?.bytes ?? 0),
  });

  get(id: string): StoredCase | undefined {
    return this.cache.get(id);
  }

  /** It keeps what a load would give, and no more. */
  note(stored: StoredCase): void {
    const { state, loadPlan } = stored;
    if (!loadPlan || !(state.status === "running" || loadPlan.bytes > WORTH_KEEPING_BYTES || this.cache.has(state.id)))
      return;
    const kept = loadPlan.steps?.map((position): [number, Step | undefined] => [position, state.steps[position]]);
    this.cache.set(state.id, kept ? withSteps(stored, sparseSteps(state.steps.length, kept)) : stored);
  }
}
