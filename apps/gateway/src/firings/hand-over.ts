import type { Db } from "../db/database";
import type { LockedLoop } from "../store/locked-loop";

/**
 * Makes the queue of a loop that is being activated hold exactly the deliveries that no active case has acted on: an
 * active predecessor's queue in place of its own shadow copies, or else its own, less those that were acted on.
 */
export async function takeOverQueue(db: Db, loop: LockedLoop, predecessor: LockedLoop | undefined): Promise<void> {
  if (predecessor) {
    await skipQueue(db, loop, "handed_over");
    await db.firing.updateMany({ where: { loop_id: predecessor.id, result: "queued" }, data: { loop_id: loop.id } });
    [loop.hasQueue, predecessor.hasQueue] = [predecessor.hasQueue, false];
    return;
  }
  if (!loop.hasQueue) return;
  await db.$executeRaw`
    UPDATE firings copy SET result = 'skipped', reason = 'handed_over', trigger = NULL, bytes = 0
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued' AND EXISTS (
      SELECT FROM firings other LEFT JOIN cases ON cases.id = other.case_id
      WHERE other.delivery = copy.delivery AND other.result = 'started' AND cases.rollout IS DISTINCT FROM 'shadow')`;
}

/** The deliveries stay listed as firings, with the reason why they never ran. */
export async function skipQueue(db: Db, loop: LockedLoop, reason: string): Promise<void> {
  if (!loop.hasQueue) return;
  await db.$executeRaw`
    UPDATE firings SET result = 'skipped', reason = ${reason}, trigger = NULL, bytes = 0
    WHERE loop_id = ${loop.id}::uuid AND result = 'queued'`;
  loop.hasQueue = false;
}
