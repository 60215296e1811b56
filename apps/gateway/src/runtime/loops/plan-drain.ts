import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";

/** Call it whenever a loop may have gained room: it has a worker start the queued deliveries as soon as backoff allows. */
export function planDrain(lineage: LockedLineage, loop: LockedLoop): void {
  const hasWork = loop.hasReady && loop.status === "approved";
  const halt = hasWork ? lineage.haltOver() : undefined;
  if (halt) lineage.awaitLift(halt.id, "deliveries", lineage.id);
  const drainAt = hasWork && !halt ? Math.max(lineage.now, loop.backoffUntil ?? 0) : null;
  if (drainAt !== loop.drainAt) lineage.changeLoop(loop, { drainAt });
}
