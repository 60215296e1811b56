import { isRunning, listeningSteps } from "@loopgate/engine";
import { type CaseTrigger, type FiringView, Refusal, stringifyJson } from "@loopgate/spec";
import { obstacleFor } from "../cases/admit";
import { openCase } from "../cases/open-case";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import { takesDeliveries } from "./delivery-key";
import { webhookOf } from "./filter";
import { offer } from "./listeners";
import { type Delivery, enqueue } from "./queue";
import { noteSkip, type Why } from "./skips";

/** With keys there is more room, so that one key's backlog leaves some for the others. */
const queueLimits = { count: 10_000, countWithKeys: 100_000, bytes: 256 * 1024 * 1024 } as const;
const RETRY_AFTER_SECONDS = 60;

/** What became of a delivery in one loop. */
export type Receipt = Pick<FiringView, "result" | "reason" | "case_id">;

/** What one loop makes of a delivery. */
export interface Arrival {
  loopId: string;
  key: string | null;
  /** Why it should start no case. */
  unwanted: Why | null;
}

/** The loop that acts on a lineage's deliveries. Any other only rehearses beside it. */
export function activeReceiver(lineage: LockedLineage): LockedLoop | undefined {
  return lineage.loops.find((loop) => isRunning(loop) && loop.rollout === "active" && webhookOf(loop.spec));
}

/** The open case that may take a delivery with a `wait_event`. It must be loaded before `deliver`. */
export function listenerFor(lineage: LockedLineage, { loopId, key }: Arrival): string | undefined {
  const holder = key === null ? undefined : lineage.keys.holderOf(lineage.loop(loopId), key);
  return holder && takesDeliveries(lineage.loop(holder.loopId).program) ? holder.caseId : undefined;
}

/** One that should start no case is kept all the same while a case, or an earlier delivery's, may take it. */
export function isKept(lineage: LockedLineage, arrival: Arrival): boolean {
  if (!arrival.unwanted || listenerFor(lineage, arrival)) return true;
  const loop = lineage.loop(arrival.loopId);
  return lineage.keys.isInUse(loop, arrival.key) && takesDeliveries(loop.program);
}

/**
 * Gives a new, verified delivery to the loops that keep it: each has a case take it, starts one, or queues it. It is
 * refused if the loop that matters has no room; a shadow revision beside an active one just goes without. The scope
 * must name the `keys`.
 */
export function deliver(
  lineage: LockedLineage,
  arrivals: readonly Arrival[],
  id: string,
  trigger: CaseTrigger,
): Map<string, Receipt> {
  const bytes = Buffer.byteLength(stringifyJson(trigger));
  const active = activeReceiver(lineage);
  // The one that can refuse goes first, so that a refusal seldom has anything to undo.
  const inOrder = arrivals.toSorted((a, b) => Number(b.loopId === active?.id) - Number(a.loopId === active?.id));
  const receive = (arrival: Arrival): Receipt => {
    const loop = lineage.loop(arrival.loopId);
    const receipt = place(lineage, loop, { id, trigger, bytes, key: arrival.key }, listenerFor(lineage, arrival));
    if (receipt) return receipt;
    if (active && loop !== active) return skipDelivery(lineage, loop, trigger, { reason: "queue_full" });
    const detail = "This loop's queue of deliveries is full. Send it again later.";
    throw new Refusal("rate_limited", detail, { retry_after: RETRY_AFTER_SECONDS });
  };
  return new Map(inOrder.map((arrival) => [arrival.loopId, receive(arrival)]));
}

/** Undefined if it would have to queue, and there is no room. */
function place(lineage: LockedLineage, loop: LockedLoop, delivery: Delivery, listener?: string): Receipt | undefined {
  const { trigger, key, bytes } = delivery;
  let seq: number | undefined;
  // A step that has yet to see the queue finds it there, after the older ones.
  for (const { step, seen } of listener ? listeningSteps(lineage.case(listener).state) : []) {
    if (!listener || seen !== undefined) continue;
    seq ??= lineage.nextFiring();
    if (offer(lineage, loop, listener, { step, deliveries: [{ ...delivery, seq }], isRest: true }))
      return { result: "taken", reason: null, case_id: listener };
  }
  // The filter sees to one that was kept for a case, when its turn comes.
  if (!listener && !loop.hasReady && !lineage.keys.isInUse(loop, key) && !obstacleFor(lineage, loop, "by_itself")) {
    const { state } = openCase(lineage, loop, { trigger, key, delivery });
    return { result: "started", reason: null, case_id: state.id };
  }
  const most = webhookOf(loop.spec)?.key === undefined ? queueLimits.count : queueLimits.countWithKeys;
  if (loop.queued >= most || loop.queuedBytes + bytes > queueLimits.bytes) return undefined;
  const reason = enqueue(lineage, loop, { ...delivery, seq: seq ?? lineage.nextFiring() });
  return { result: "queued", reason: reason ?? null, case_id: null };
}

export function skipDelivery(lineage: LockedLineage, loop: LockedLoop, trigger: CaseTrigger, why: Why): Receipt {
  noteSkip(lineage, loop, { source: "webhook", dueAt: Date.parse(trigger.due_at), count: 1, ...why });
  return { result: "skipped", reason: why.reason, case_id: null };
}
