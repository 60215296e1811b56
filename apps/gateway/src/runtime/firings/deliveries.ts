import { isRunning, whyFilteredOut } from "@loopgate/engine";
import { type CaseTrigger, type FiringView, OverQuota, Refusal, stringifyJson } from "@loopgate/spec";
import type { Background } from "../../platform/background";
import type { JobKind } from "../../platform/queue/job-kind";
import { obstacleFor } from "../cases/admit";
import { openCase } from "../cases/open-case";
import { planDrain } from "../loops/plan-drain";
import { jobNames } from "../store/announce";
import type { DueDeps, DueLoop } from "../store/due";
import { dueLoops } from "../store/due";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { FiringRow } from "../store/writes";
import { webhookOf } from "./filter";
import { noteSkip, type Why } from "./skips";

const queueLimits = { count: 10_000, bytes: 256 * 1024 * 1024 } as const;
const RETRY_AFTER_SECONDS = 60;

/** What became of a delivery in one loop. */
export type Receipt = Pick<FiringView, "result" | "reason" | "case_id">;

/** The loop that acts on a lineage's deliveries. Any other only rehearses beside it. */
export function activeReceiver(lineage: LockedLineage): LockedLoop | undefined {
  return lineage.loops.find((loop) => isRunning(loop) && loop.rollout === "active" && webhookOf(loop.spec));
}

/**
 * Gives a new, verified delivery to the loops that want it: each starts a case or queues it. It is refused if the loop
 * that matters has no room; a shadow revision beside an active one just goes without. The scope needs `admits` and
 * `deliveryKeys`.
 */
export function deliver(
  lineage: LockedLineage,
  loops: readonly LockedLoop[],
  id: string,
  trigger: CaseTrigger,
): Map<string, Receipt> {
  const delivery = { id, trigger, bytes: Buffer.byteLength(stringifyJson(trigger)) };
  const isFull = ({ queue }: LockedLoop): boolean =>
    queue.count >= queueLimits.count || queue.bytes + delivery.bytes > queueLimits.bytes;
  const active = activeReceiver(lineage);
  if (loops.some((loop) => isFull(loop) && (!active || loop === active))) {
    const detail = "This loop's queue of deliveries is full. Send it again later.";
    throw new Refusal("rate_limited", detail, { retry_after: RETRY_AFTER_SECONDS });
  }
  const receive = (loop: LockedLoop): Receipt => {
    if (isFull(loop)) return skipDelivery(lineage, loop, trigger, { reason: "queue_full" });
    if (loop.hasQueue || obstacleFor(lineage, loop, "by_itself")) return enqueue(lineage, loop, delivery);
    const { state } = openCase(lineage, loop, { trigger, delivery });
    return { result: "started", reason: null, case_id: state.id };
  };
  return new Map(loops.map((loop) => [loop.id, receive(loop)]));
}

export function skipDelivery(lineage: LockedLineage, loop: LockedLoop, trigger: CaseTrigger, why: Why): Receipt {
  noteSkip(lineage, loop, { source: "webhook", dueAt: Date.parse(trigger.due_at), count: 1, ...why });
  return { result: "skipped", reason: why.reason, case_id: null };
}

function enqueue(
  lineage: LockedLineage,
  loop: LockedLoop,
  { id, trigger, bytes }: { id: string; trigger: CaseTrigger; bytes: number },
): Receipt {
  const seq = lineage.nextFiring();
  lineage.putFiring({ ...firingOf(loop, seq, trigger), result: "queued", delivery: id, trigger, bytes });
  lineage.record({ type: "loop.delivery_queued", loop_id: loop.id });
  if (loop.lastSkip) lineage.changeLoop(loop, { lastSkip: null });
  loop.queue = { count: loop.queue.count + 1, bytes: loop.queue.bytes + bytes };
  loop.hasQueue = true;
  drainIfThereIsRoom(lineage, loop);
  return { result: "queued", reason: null, case_id: null };
}

function firingOf(loop: LockedLoop, seq: number, { source, due_at }: CaseTrigger): Omit<FiringRow, "result"> {
  return { loop_id: loop.id, seq, source, due_at, last_due_at: due_at, count: 1, bytes: 0 };
}

export const queuedDeliveries: JobKind<DueDeps & { background: Background }, DueLoop> = {
  name: jobNames.deliveries,
  findDue: dueLoops("drain_at"),
  async run({ store, background }, { id, lineage_id }) {
    const scope = { lineageId: lineage_id, loopId: id, admits: true, drains: true };
    while ((await store.change(scope, (lineage) => drain(lineage, lineage.loop(id)))) && !background.draining.aborted);
  },
};

/** Starts the front of the queue. True if more may be ready to start. */
function drain(lineage: LockedLineage, loop: LockedLoop): boolean {
  while (!obstacleFor(lineage, loop, "by_itself")) {
    const next = loop.nextDeliveries.shift();
    if (!next) break;
    const { trigger, seq } = next;
    if (!trigger) throw new OverQuota();
    // One that was handed over has passed only the predecessor's filter.
    const why = whyFilteredOut(loop.spec, trigger);
    if (why) lineage.putFiring({ ...firingOf(loop, seq, trigger), result: "skipped", reason: why.reason });
    else openCase(lineage, loop, { trigger, delivery: { id: next.delivery, seq } });
  }
  drainIfThereIsRoom(lineage, loop);
  return loop.drainAt !== null && loop.drainAt <= lineage.now;
}

/** A full loop needs no timer: the end of a case plans the next drain. */
function drainIfThereIsRoom(lineage: LockedLineage, loop: LockedLoop): void {
  if (obstacleFor(lineage, loop, "by_itself") !== "at_capacity") planDrain(lineage, loop);
  else if (loop.drainAt !== null) lineage.changeLoop(loop, { drainAt: null });
}
