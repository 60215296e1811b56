import { scheduleOf } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import { webhookOf } from "./filter";
import { noteSkip } from "./skips";
import { fireDueSlot } from "./slots";

/**
 * A slot that is due when a revision is activated is the active predecessor's, and the revision takes only later ones.
 * That holds with no such predecessor too: one may have run the slot just before it was demoted or retired.
 */
export function takeOverSlots(lineage: LockedLineage, loop: LockedLoop, active: LockedLoop | undefined): void {
  if (active) fireDueSlot(lineage, active);
  const dueAt = loop.nextSlotAt;
  if (loop.version === 1 || dueAt === null || dueAt > lineage.now) return;
  noteSkip(lineage, loop, { source: "schedule", reason: "handed_over", dueAt, count: 1 });
  const schedule = scheduleOf(loop.spec.trigger, loop.approvedAt ?? dueAt);
  lineage.changeLoop(loop, { nextSlotAt: schedule?.after(lineage.now) ?? null });
}

/** Makes the queue of a loop that is being activated hold, once each, the deliveries that no active case has acted on. */
export async function takeOverQueue(db: Db, loop: LockedLoop, predecessors: readonly LockedLoop[]): Promise<void> {
  const hasOnlyCopies = predecessors.some(({ rollout, spec }) => rollout === "active" && webhookOf(spec));
  if (hasOnlyCopies) await skipQueue(db, loop, "handed_over");
  await moveQueues(db, loop, predecessors);
  if (!loop.hasQueue) return;
  await db.$executeRaw`
    UPDATE firings copy SET result = 'skipped', reason = 'handed_over', trigger = NULL, bytes = 0
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued' AND EXISTS (
      SELECT FROM firings other LEFT JOIN cases ON cases.id = other.case_id
      WHERE other.delivery = copy.delivery AND other.result = 'started' AND cases.rollout IS DISTINCT FROM 'shadow')`;
}

/** Moves the predecessors' queued deliveries to a loop, but for those of which it has a copy queued. */
export async function moveQueues(db: Db, loop: LockedLoop, predecessors: readonly LockedLoop[]): Promise<void> {
  for (const predecessor of predecessors.filter(({ hasQueue }) => hasQueue)) {
    await db.$executeRaw`
      UPDATE firings moving SET loop_id = ${loop.id}::uuid
      WHERE loop_id = ${predecessor.id}::uuid AND result = 'queued' AND NOT EXISTS (
        SELECT FROM firings copy
        WHERE copy.delivery = moving.delivery AND copy.loop_id = ${loop.id}::uuid AND copy.result = 'queued')`;
    loop.hasQueue = true;
  }
}

/** The deliveries stay listed as firings, with the reason why they never ran. */
export async function skipQueue(db: Db, loop: LockedLoop, reason: string): Promise<void> {
  if (!loop.hasQueue) return;
  await db.$executeRaw`
    UPDATE firings SET result = 'skipped', reason = ${reason}, trigger = NULL, bytes = 0
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued'`;
  loop.hasQueue = false;
}
