import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";

/** Pauses a loop for a reason of the gateway's own, and has its owner told. Deliveries queue until it is resumed. */
export function pauseByGateway(
  lineage: LockedLineage,
  loop: LockedLoop,
  reason: "action_changed" | "deliveries_waiting" | "quality_too_low" | "schedule_broken",
  detail: string,
): void {
  lineage.changeLoop(loop, { status: "paused", pausedReason: reason, nextSlotAt: null, drainAt: null });
  lineage.record({ type: "loop.paused", loop_id: loop.id, data: { name: loop.name, reason, detail }, notify: true });
}
