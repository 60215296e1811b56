import { isRunning, whyFilteredOut } from "@loopgate/engine";
import { type CaseTrigger, Quota, Refusal } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import type { Task } from "../../platform/threads/task";
import { requireRoomFor } from "../../platform/threads/task";
import {
  type Arrival,
  activeReceiver,
  deliver,
  isKept,
  listenerFor,
  type Receipt,
  skipDelivery,
} from "../../runtime/firings/deliveries";
import { keyOf } from "../../runtime/firings/delivery-key";
import { webhookOf } from "../../runtime/firings/filter";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import { type DeliveryIds, deliveryIdsOf, privateId } from "./delivery-ids";
import type { Deps } from "./deps";
import { readEndpoint } from "./endpoint";
import { triggerOf } from "./posted";
import { senderOf } from "./senders";
import type { Posted } from "./senders/sender";
import { headerOf } from "./senders/sender";

/** What one revision makes of a delivery. It is worked out before the lineage is locked. */
interface Reading extends Arrival, DeliveryIds {}

/** For a sender that is only trying the address: what it must hear back. */
interface Echo {
  challenge: string;
}

const REPEAT: Receipt = { result: "skipped", reason: "repeat", case_id: null };

export const deliveryTask: Task<{ lineageId: string; posted: Posted }, Receipt | Echo> = { name: "delivery" };

/** Resolves once the delivery is durable, with what became of it in the active revision, or else in the newest. */
export async function receive(deps: Deps, lineageId: string, posted: Posted): Promise<Receipt | Echo> {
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
    const proofHeaders = listeners.flatMap(({ webhook }) => webhook.signature?.header.toLowerCase() ?? []);
    const trigger = await triggerOf(posted, { secret, proofHeaders }, now, settings.deliveryBytes);
    const challenge = verified
      .map(({ webhook }) => senderOf(webhook).challengeIn?.(trigger.body ?? null))
      .find(Boolean);
    if (challenge) return { challenge };
    const read = (listener: (typeof listeners)[number]): Reading => {
      const { id: loopId, webhook, spec } = listener;
      const passOver = (reason: string): Reading => ({
        loopId,
        key: null,
        telling: [],
        remembered: [],
        unwanted: { reason },
      });
      if (!verified.includes(listener)) return passOver("unverified");
      if (senderOf(webhook).isPing?.(posted)) return passOver("ping");
      const ids = deliveryIdsOf(webhook, posted, trigger);
      return { loopId, key: keyOf(spec, trigger), ...ids, unwanted: whyFilteredOut(spec, trigger) };
    };
    const readings = new Quota(threads.limits.cost).run(() => listeners.map(read));
    const scope = {
      lineageId,
      deliveryIds: readings.flatMap(({ loopId, remembered }) =>
        remembered.flatMap((id) => [id, privateId(loopId, id)]),
      ),
      keys: readings.flatMap(({ key }) => key ?? []),
      bytes: posted.bytes.length,
    };
    // Which cases may take it is known only under the lock.
    for (let caseIds: string[] = []; ; ) {
      const outcome = await deps.store.change({ ...scope, caseIds }, (lineage) => {
        if (!areFresh(lineage, readings)) return null;
        const needed = readings.flatMap((reading) => listenerFor(lineage, reading) ?? []);
        return needed.every((id) => lineage.cases.has(id)) ? take(lineage, readings, trigger) : needed;
      });
      if (!Array.isArray(outcome)) return outcome ?? receive(deps, lineageId, posted);
      caseIds = outcome;
    }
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
    telling.some((id) => lineage.hasSeen(id) || lineage.hasSeen(privateId(loopId, id)));
  const unseen = readings.filter((reading) => !isRepeat(reading));
  const keeping = unseen.filter((reading) => isKept(lineage, reading));
  // This may refuse, so it comes before anything is remembered.
  const deliveryId = newId();
  const receipts = deliver(lineage, keeping, deliveryId, trigger);
  for (const { loopId, unwanted } of unseen) {
    if (unwanted && !receipts.has(loopId))
      receipts.set(loopId, skipDelivery(lineage, lineage.loop(loopId), trigger, unwanted));
  }

  const active = activeReceiver(lineage);
  // What only a shadow revision took must never make the active one pass over a later delivery.
  const isShared = !active || keeping.some(({ loopId }) => loopId === active.id);
  for (const { loopId, remembered, idFailure } of keeping) {
    for (const id of remembered) lineage.noteSeen(isShared ? id : privateId(loopId, id), deliveryId);
    if (idFailure) lineage.record({ type: "loop.delivery_id_failed", loop_id: loopId, data: { detail: idFailure } });
  }
  return receipts.get(active?.id ?? readings.at(-1)?.loopId ?? "") ?? REPEAT;
}
