import type { Catalog, Rollout } from "@loopgate/spec";
import type { World } from "../case/world";

/** A world in which nothing else is going on, and whose clock moves only when its caller moves it. */
export function offlineWorld(catalog: Catalog, rollout: Rollout, now: number): World {
  let cards = 0;
  return {
    now,
    rollout,
    catalog,
    spentTodayMicros: 0,
    openEscalations: 0,
    target: () => ({ fingerprint: "offline", approved: true, pulled: false }),
    newCardId: () => `card-${++cards}`,
  };
}
