import type { Services } from "../../main/services";
import { dutyNames } from "../../platform/queue/duty-names";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";

/** Call it whenever a loop may have gained room: it has a worker start the queued deliveries as soon as backoff allows. */
export function planDrain({ doorbell }: Services, lineage: LockedLineage, loop: LockedLoop): void {
  const drainAt = loop.hasQueue && loop.status === "approved" ? Math.max(lineage.now, loop.backoffUntil ?? 0) : null;
  if (drainAt === loop.drainAt) return;
  lineage.changeLoop(loop, { drainAt });
  if (drainAt !== null) lineage.afterCommit(() => doorbell.ring(dutyNames.deliveries, drainAt));
}
