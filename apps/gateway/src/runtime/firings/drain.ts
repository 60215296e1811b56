import { whyFilteredOut } from "@loopgate/engine";
import { OverQuota } from "@loopgate/spec";
import type { Background } from "../../platform/background";
import type { JobKind } from "../../platform/queue/job-kind";
import { obstacleFor } from "../cases/admit";
import { openCase } from "../cases/open-case";
import { jobNames } from "../store/announce";
import { type DueDeps, type DueLoop, dueLoops } from "../store/due";
import { KEY_IN_USE } from "../store/keys";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import { keyOf } from "./delivery-key";
import { drainIfThereIsRoom, type NumberedDelivery, noteLeftQueue, putFate } from "./queue";

export const queuedDeliveries: JobKind<DueDeps & { background: Background }, DueLoop> = {
  name: jobNames.deliveries,
  findDue: dueLoops("drain_at"),
  async run({ store, background }, { id, lineage_id }) {
    const scope = { lineageId: lineage_id, loopId: id, drains: true };
    while ((await store.change(scope, (lineage) => drain(lineage, lineage.loop(id)))) && !background.draining.aborted);
  },
};

/** Starts the front of the queue. True if more may be ready to start. */
function drain(lineage: LockedLineage, loop: LockedLoop): boolean {
  // Once one gets another key, who has that key is unknown until the next load, and the rest keep their order.
  let hasNewKeys = false;
  while (!obstacleFor(lineage, loop, "by_itself")) {
    const next = loop.nextDeliveries.shift();
    if (!next) break;
    const { trigger, seq } = next;
    if (!trigger) throw new OverQuota();
    // One that was handed over has the predecessor's key, and has passed only its filter.
    const delivery = { ...next, trigger, key: keyOf(loop.spec, trigger) };
    if (delivery.key !== next.key) {
      hasNewKeys = true;
      putFate(lineage, loop, delivery, { result: "queued" });
      lineage.freeKey(loop, next.key);
    } else if (lineage.keys.isInUse(loop, next.key, seq))
      putFate(lineage, loop, delivery, { result: "queued", reason: KEY_IN_USE });
    else if (!hasNewKeys) startOrSkip(lineage, loop, delivery);
  }
  drainIfThereIsRoom(lineage, loop);
  return loop.drainAt !== null && loop.drainAt <= lineage.now;
}

function startOrSkip(lineage: LockedLineage, loop: LockedLoop, delivery: NumberedDelivery): void {
  const { trigger, key } = delivery;
  const why = whyFilteredOut(loop.spec, trigger);
  noteLeftQueue(lineage, loop, delivery);
  if (why) {
    putFate(lineage, loop, delivery, { result: "skipped", reason: why.reason });
    lineage.freeKey(loop, key);
  } else openCase(lineage, loop, { trigger, key, delivery });
}
