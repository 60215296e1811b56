import { createHash } from "node:crypto";
import { renderOver } from "@loopgate/engine";
import { type CaseTrigger, canonicalJson, isJsonNumber, type Json, quote } from "@loopgate/spec";
import type { WebhookTrigger } from "../../runtime/firings/filter";
import { senderOf } from "./senders";
import { headerOf, type Posted } from "./senders/sender";

/** How one revision tells a repeat from a new delivery. */
export interface DeliveryIds {
  /** If any of these was seen, it is a repeat. */
  telling: string[];
  /** To remember once it is taken. They include what a later revision, with another `id` or none, would look for. */
  remembered: string[];
  /** Why the `id` template gave no id. The delivery then goes by the sender's. */
  idFailure?: string;
}

/** Such a template may give two ids for one body. */
const READS_BEYOND_BODY = /\b(headers|query|due_at)\b/;

export function deliveryIdsOf(webhook: WebhookTrigger, posted: Posted, trigger: CaseTrigger): DeliveryIds {
  const sentId = senderOf(webhook).deliveryId(posted, trigger.body ?? null) || headerOf(posted, "idempotency-key");
  const bySender = sentId === "" ? [] : [hashOf("sender", sentId)];
  const byCopy = (): string => hashOf("copy", sentId, createHash("sha256").update(posted.bytes).digest("base64"));
  const withoutTemplate = (): DeliveryIds => ({
    telling: bySender,
    remembered: sentId === "" ? [] : [...bySender, byCopy()],
  });
  if (webhook.id === undefined) return withoutTemplate();

  const id = renderOver(webhook.id, trigger);
  if (id instanceof Error) return { ...withoutTemplate(), idFailure: id.message };
  if (id === null || id === "") return { ...withoutTemplate(), idFailure: `The id template gave ${quote(id)}.` };
  // The template is part of the hash, since issue 7 under one revision is not comment 7 under the next.
  const byTemplate = hashOf("template", webhook.id.replaceAll(/\s/g, ""), isJsonNumber(id) ? String(id) : id);
  const telling = sentId === "" && READS_BEYOND_BODY.test(webhook.id) ? [byTemplate] : [byTemplate, byCopy()];
  return { telling, remembered: [...telling, ...bySender] };
}

/** The same id, for one loop alone. */
export function privateId(loopId: string, id: string): string {
  return hashOf("loop", loopId, id);
}

/** Hashed, because an id may be of any length and may be personal data. */
function hashOf(...parts: Json[]): string {
  return createHash("sha256").update(canonicalJson(parts)).digest("base64url").slice(0, 27);
}
