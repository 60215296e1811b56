import { type CaseTrigger, Refusal } from "@loopgate/spec";
import { obstacleFor } from "../cases/admit";
import { openCase } from "../cases/open-case";
import { newId } from "../db/ids";
import type { Services } from "../services";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import { dueStatement, sweepDue } from "../store/sweep-due";
import type { Duty } from "../work/duty";
import { dutyNames } from "../work/duty-names";
import { planDrain } from "./plan-drain";

const queueLimits = { count: 10_000, bytes: 256 * 1024 * 1024 } as const;

/**
 * Gives a new, verified delivery to the loops that want it: each starts a case or queues it. It is refused if the loop
 * that matters has no room; a shadow revision beside an active one just goes without. The scope needs `admits` and
 * `deliveryKeys`.
 */
export function deliver(
  services: Services,
  lineage: LockedLineage,
  loops: readonly LockedLoop[],
  trigger: CaseTrigger,
): void {
  const bytes = Buffer.byteLength(JSON.stringify(trigger));
  const isFull = ({ queue }: LockedLoop): boolean =>
    queue.count >= queueLimits.count || queue.bytes + bytes > queueLimits.bytes;
  const active = lineage.loops.find((loop) => loop.rollout === "active" && loop.status !== "retired");
  if (loops.some((loop) => isFull(loop) && (!active || loop === active))) {
    throw new Refusal("rate_limited", "This loop's queue of deliveries is full. Send it again later.");
  }
  const id = newId();
  for (const loop of loops.filter((candidate) => !isFull(candidate))) {
    if (!loop.hasQueue && !obstacleFor(lineage, loop, "by_itself")) {
      openCase(services, lineage, loop, { trigger, delivery: { id } });
      continue;
    }
    const { source, due_at } = trigger;
    lineage.putFiring({
      loop_id: loop.id,
      seq: lineage.nextFiring(),
      source,
      due_at,
      last_due_at: due_at,
      result: "queued",
      count: 1,
      delivery: id,
      trigger,
      bytes,
    });
    lineage.record({ type: "loop.delivery_queued", loop_id: loop.id });
    loop.queue = { count: loop.queue.count + 1, bytes: loop.queue.bytes + bytes };
    loop.hasQueue = true;
    drainIfThereIsRoom(services, lineage, loop);
  }
}

const DRAINABLE_LOOPS = dueStatement("loops", "drain_at");

export const queuedDeliveries: Duty = {
  name: dutyNames.deliveries,
  everyMs: 1000,
  sweep: (services) =>
    sweepDue(services, DRAINABLE_LOOPS, ({ id, lineage_id }) =>
      services.store.change({ lineageId: lineage_id, loopId: id, admits: true, drains: true }, (lineage) =>
        drain(services, lineage, lineage.loop(id)),
      ),
    ),
};

/** Starts the front of the queue. The next sweep finds whether there is more. */
function drain(services: Services, lineage: LockedLineage, loop: LockedLoop): void {
  while (!obstacleFor(lineage, loop, "by_itself")) {
    const next = loop.nextDeliveries.shift();
    if (!next) break;
    openCase(services, lineage, loop, { trigger: next.trigger, delivery: { id: next.delivery, seq: next.seq } });
  }
  drainIfThereIsRoom(services, lineage, loop);
}

/** A full loop needs no timer: the end of a case plans the next drain. */
function drainIfThereIsRoom(services: Services, lineage: LockedLineage, loop: LockedLoop): void {
  if (obstacleFor(lineage, loop, "by_itself") !== "at_capacity") planDrain(services, lineage, loop);
  else if (loop.drainAt !== null) lineage.changeLoop(loop, { drainAt: null });
}
