import { isRunning, whyFilteredOut } from "@loopgate/engine";
import { type CaseTrigger, Quota, Refusal } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import type { Task } from "../../platform/threads/task";
import { requireRoomFor } from "../../platform/threads/task";
import { activeReceiver, deliver, type Receipt, skipDelivery } from "../../runtime/firings/deliveries";
import { webhookOf } from "../../runtime/firings/filter";
import type { Why } from "../../runtime/firings/skips";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import { type DeliveryKeys, deliveryKeysOf, privateKey } from "./delivery-keys";
import type { Deps } from "./deps";
import { readEndpoint } from "./endpoint";
import { triggerOf } from "./posted";
import { senderOf } from "./senders";
import type { Posted } from "./senders/sender";
import { headerOf } from "./senders/sender";

/** What one revision makes of a delivery. It is worked out before the lineage is locked. */
interface Reading extends DeliveryKeys {
  loopId: string;
  /** Why it does not want it. */
  unwanted: Why | null;
}

const REPEAT: Receipt = { result: "skipped", reason: "repeat", case_id: null };

export const deliveryTask: Task<{ lineageId: string; posted: Posted }, Receipt> = { name: "delivery" };

/** Resolves once the delivery is durable, with what became of it in the active revision, or else in the newest. */
export async function receive(deps: Deps, lineageId: string, posted: Posted): Promise<Receipt> {
  const { secret, listeners } = await readEndpoint(deps, lineageId);
  const now = deps.clock.now();
  const verified = listeners.filter(({ webhook }) => secret && senderOf(webhook).verifies(posted, secret, now));
  if (!secret || !verified[0]) {
    const waysOut = new Set(listeners.map(({ webhook }) => senderOf(webhook).wayOut));
    throw new Refusal("unauthenticated", `This delivery could not be verified. ${[...waysOut].join(" Or: ")}`);
  }

  const { threads, settings } = deps;
  return threads.hereOrElsewhere(deliveryTask, { lineageId, posted }, { mindId: verified[0].mindId }, async () => {
    // A compressed body may turn out to be of any size.
    requireRoomFor(threads, headerOf(posted, "content-encoding") ? settings.deliveryBytes : posted.bytes.length);
    const trigger = await triggerOf(posted, secret, now, settings.deliveryBytes);
    const read = (listener: (typeof listeners)[number]): Reading => {
      const { id: loopId, webhook, spec } = listener;
      const passOver = (reason: string): Reading => ({ loopId, telling: [], remembered: [], unwanted: { reason } });
      if (!verified.includes(listener)) return passOver("unverified");
      if (senderOf(webhook).isPing?.(posted)) return passOver("ping");
      return { loopId, ...deliveryKeysOf(webhook, posted, trigger), unwanted: whyFilteredOut(spec, trigger) };
    };
    const readings = new Quota(threads.limits.cost).run(() => listeners.map(read));
    const deliveryKeys = readings.flatMap(({ loopId, remembered }) =>
      remembered.flatMap((key) => [key, privateKey(loopId, key)]),
    );
    const receipt = await deps.store.change(
      { lineageId, admits: true, deliveryKeys, bytes: posted.bytes.length },
      (lineage) => (areFresh(lineage, readings) ? take(lineage, readings, trigger) : null),
    );
    return receipt ?? receive(deps, lineageId, posted);
  });
}

/** False if a revision was approved or retired since the readings were made. */
function areFresh(lineage: LockedLineage, readings: Reading[]): boolean {
  const running = lineage.loops.filter((loop) => isRunning(loop) && webhookOf(loop.spec));
  if (running.length === 0) {
    const detail = "No approved revision of this loop takes deliveries. Send it again once its owner has approved one.";
    throw new Refusal("not_approved", detail);
  }
  return running.length === readings.length && running.every(({ id }, index) => id === readings[index]?.loopId);
}

function take(lineage: LockedLineage, readings: Reading[], trigger: CaseTrigger): Receipt {
  const isRepeat = ({ loopId, telling }: Reading): boolean =>
    telling.some((key) => lineage.hasSeen(key) || lineage.hasSeen(privateKey(loopId, key)));
  const unseen = readings.filter((reading) => !isRepeat(reading));
  const wanting = unseen.filter(({ unwanted }) => !unwanted);
  // This may refuse, so it comes before anything is remembered.
  const loops = wanting.map(({ loopId }) => lineage.loop(loopId));
  const deliveryId = newId();
  const receipts = deliver(lineage, loops, deliveryId, trigger);
  for (const { loopId, unwanted } of unseen) {
    if (unwanted) receipts.set(loopId, skipDelivery(lineage, lineage.loop(loopId), trigger, unwanted));
  }

  const active = activeReceiver(lineage);
  // What only a shadow revision took must never make the active one pass over a later delivery.
  const isShared = !active || loops.includes(active);
  for (const { loopId, remembered, idFailure } of wanting) {
    for (const key of remembered) lineage.noteSeen(isShared ? key : privateKey(loopId, key), deliveryId);
    if (idFailure) lineage.record({ type: "loop.delivery_id_failed", loop_id: loopId, data: { detail: idFailure } });
  }
  return receipts.get(active?.id ?? readings.at(-1)?.loopId ?? "") ?? REPEAT;
}
