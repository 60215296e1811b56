import { scheduleOf } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";
import { KEY_IN_USE } from "../store/keys";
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
export async function takeOverQueue(
  db: Db,
  lineage: LockedLineage,
  loop: LockedLoop,
  predecessors: readonly LockedLoop[],
): Promise<void> {
  const hasOnlyCopies = predecessors.some(({ rollout, spec }) => rollout === "active" && webhookOf(spec));
  if (hasOnlyCopies) await skipQueue(db, lineage, loop, "handed_over");
  await moveQueues(db, lineage, loop, predecessors);
  if (loop.queued === 0) return;
  await db.$executeRaw`
    UPDATE firings copy SET result = 'skipped', reason = 'handed_over', trigger = NULL, bytes = 0, key = NULL
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued' AND EXISTS (
      SELECT FROM firings other LEFT JOIN cases ON cases.id = other.case_id
      WHERE other.delivery = copy.delivery AND other.case_id IS NOT NULL AND cases.rollout IS DISTINCT FROM 'shadow')`;
  await resetQueue(db, lineage, loop);
}

/** Moves the predecessors' queued deliveries to a loop, but for those of which it has a copy queued. */
export async function moveQueues(
  db: Db,
  lineage: LockedLineage,
  loop: LockedLoop,
  predecessors: readonly LockedLoop[],
): Promise<void> {
  for (const predecessor of predecessors.filter(({ queued }) => queued > 0)) {
    await db.$executeRaw`
      UPDATE firings moving SET loop_id = ${loop.id}::uuid
      WHERE loop_id = ${predecessor.id}::uuid AND result = 'queued' AND NOT EXISTS (
        SELECT FROM firings copy
        WHERE copy.delivery = moving.delivery AND copy.loop_id = ${loop.id}::uuid AND copy.result = 'queued')`;
    await resetQueue(db, lineage, loop);
  }
}

/** The deliveries stay listed as firings, with the reason why they never ran. */
export async function skipQueue(db: Db, lineage: LockedLineage, loop: LockedLoop, reason: string): Promise<void> {
  if (loop.queued === 0) return;
  await db.$executeRaw`
    UPDATE firings SET result = 'skipped', reason = ${reason}, trigger = NULL, bytes = 0, key = NULL
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued'`;
  await resetQueue(db, lineage, loop);
}

/** After a queue was changed wholesale: counts it, and has the drain work out again which wait for their keys. */
async function resetQueue(db: Db, lineage: LockedLineage, loop: LockedLoop): Promise<void> {
  const where = { loop_id: loop.id, result: "queued" };
  await db.firing.updateMany({ where: { ...where, reason: KEY_IN_USE }, data: { reason: null } });
  const { _count, _sum } = await db.firing.aggregate({ where, _count: true, _sum: { bytes: true } });
  lineage.recount(loop, { queued: _count, queuedBytes: _sum.bytes ?? 0 });
  loop.hasReady = _count > 0;
}
