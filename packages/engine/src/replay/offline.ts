import { type Catalog, type Mandate, type Rollout, Tally } from "@loopgate/spec";
import type { Command } from "../case/commands";
import type { World } from "../case/world";

export interface OfflineWorld extends World {
  /** Takes in what a transition has counted, for the next one to see. */
  count(commands: readonly Command[]): void;
}

/**
 * A world in which nothing else is going on, and whose clock moves only when its caller moves it. A mandate's limits
 * begin unused.
 */
export function offlineWorld(catalog: Catalog, rollout: Rollout, now: number, mandate?: Mandate | null): OfflineWorld {
  const tally = new Tally();
  let cards = 0;
  const world: OfflineWorld = {
    now,
    rollout,
    catalog,
    spentTodayMicros: 0,
    openEscalations: 0,
    target: () => ({ fingerprint: "offline", approved: true, pulled: false }),
    newCardId: () => `card-${++cards}`,
    count(commands) {
      for (const one of commands) if (one.type === "count_call") tally.add(one.rollout, one.charges, one.at);
    },
  };
  if (mandate) {
    world.mandate = {
      terms: mandate,
      isAsPut: () => true,
      used: (counted, charge) => tally.used(counted, charge, world.now),
      knows: () => true,
    };
  }
  return world;
}
