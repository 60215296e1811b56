import type { CaseTrigger } from "@loopgate/spec";
import { obstacleFor } from "../cases/admit";
import { planDrain } from "../loops/plan-drain";
import { KEY_IN_USE } from "../store/keys";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { FiringRow } from "../store/writes";

export interface Delivery {
  /** Shared by every revision's copy. */
  id: string;
  trigger: CaseTrigger;
  bytes: number;
  key: string | null;
}

export interface NumberedDelivery extends Delivery {
  seq: number;
}

type Fate = Pick<FiringRow, "result" | "reason" | "case_id">;

export function putFate(lineage: LockedLineage, loop: LockedLoop, delivery: NumberedDelivery, fate: Fate): void {
  const { id, seq, trigger, bytes, key } = delivery;
  const { source, due_at } = trigger;
  const kept = fate.result === "queued" ? { trigger, bytes, key } : { bytes: 0 };
  lineage.putFiring({
    loop_id: loop.id,
    seq,
    source,
    due_at,
    last_due_at: due_at,
    count: 1,
    delivery: id,
    ...kept,
    ...fate,
  });
}

/** Gives the reason, if it waits for its key and not only for room. */
export function enqueue(lineage: LockedLineage, loop: LockedLoop, delivery: NumberedDelivery): string | undefined {
  const { key, seq, bytes } = delivery;
  const reason = lineage.keys.isInUse(loop, key) ? KEY_IN_USE : undefined;
  putFate(lineage, loop, delivery, { result: "queued", reason });
  lineage.record({ type: "loop.delivery_queued", loop_id: loop.id });
  if (loop.lastSkip) lineage.changeLoop(loop, { lastSkip: null });
  lineage.recount(loop, { queued: loop.queued + 1, queuedBytes: loop.queuedBytes + bytes });
  if (key !== null) lineage.keys.noteQueued(loop.id, key, seq);
  if (reason) return reason;
  loop.hasReady = true;
  drainIfThereIsRoom(lineage, loop);
  return undefined;
}

export function noteLeftQueue(lineage: LockedLineage, loop: LockedLoop, { bytes }: Delivery): void {
  lineage.recount(loop, { queued: loop.queued - 1, queuedBytes: loop.queuedBytes - bytes });
}

/** A full loop needs no timer: the end of a case plans the next drain. */
export function drainIfThereIsRoom(lineage: LockedLineage, loop: LockedLoop): void {
  if (obstacleFor(lineage, loop, "by_itself") !== "at_capacity") planDrain(lineage, loop);
  else if (loop.drainAt !== null) lineage.changeLoop(loop, { drainAt: null });
}
