import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { isJsonObject, type Json, specDefaults } from "@loopgate/spec";
import { signerOf } from "../../catalog/connections/signed-post";
import type { WebhookTrigger } from "../../runtime/firings/filter";
import { headerOf, type Posted } from "./posted";

/** One way in which senders prove themselves and name their deliveries. */
interface Sender {
  /** What a refused sender is told to do. */
  wayOut: string;
  verifies(posted: Posted, secret: string, now: number): boolean;
  deliveryId(posted: Posted, body: Json): string;
}

/** Stripe's libraries and those of Standard Webhooks both allow five minutes. */
const TOLERANCE_SECONDS = 300;

const senders: Record<NonNullable<WebhookTrigger["verify"]>, Sender> = {
  token: {
    wayOut: "Send the webhook's secret as `Authorization: Bearer <secret>`.",
    verifies(posted, secret) {
      const token = /^bearer +(.+)$/i.exec(headerOf(posted, "authorization"))?.[1] ?? "";
      // Node reads a header's bytes as Latin-1.
      return isAmong([Buffer.from(token, "latin1").toString()], secret);
    },
    deliveryId: () => "",
  },
  github: {
    wayOut: "Sign the body with the webhook's secret, in X-Hub-Signature-256.",
    verifies: (posted, secret) =>
      isAmong([headerOf(posted, "x-hub-signature-256")], `sha256=${hmacHex(secret, "", posted.bytes)}`),
    deliveryId: (posted) => headerOf(posted, "x-github-delivery"),
  },
  stripe: {
    wayOut: "Stripe-Signature must be under five minutes old, and made with the signing secret that was put here.",
    verifies(posted, secret, now) {
      const parts = headerOf(posted, "stripe-signature").split(/ *, */);
      const valuesOf = (prefix: string): string[] =>
        parts.filter((part) => part.startsWith(prefix)).map((part) => part.slice(prefix.length));
      const [seconds = ""] = valuesOf("t=");
      return isRecent(seconds, now) && isAmong(valuesOf("v1="), hmacHex(secret, `${seconds}.`, posted.bytes));
    },
    deliveryId: (_posted, body) => (isJsonObject(body) && typeof body.id === "string" ? body.id : ""),
  },
  standard: {
    wayOut:
      "Send webhook-id, a webhook-timestamp within five minutes of now, and webhook-signature made with the secret.",
    verifies(posted, secret, now) {
      const [id, seconds] = [headerOf(posted, "webhook-id"), headerOf(posted, "webhook-timestamp")];
      if (id === "" || !isRecent(seconds, now)) return false;
      // The library's own verify reads the machine's clock.
      const expected = signerOf(secret).sign(id, new Date(Number(seconds) * 1000), posted.bytes);
      return isAmong(headerOf(posted, "webhook-signature").split(" "), expected);
    },
    deliveryId: (posted) => headerOf(posted, "webhook-id"),
  },
};

export function senderOf(webhook: WebhookTrigger): Sender {
  return senders[webhook.verify ?? specDefaults.verify];
}

function hmacHex(secret: string, prefix: string, bytes: Buffer): string {
  return createHmac("sha256", secret).update(prefix).update(bytes).digest("hex");
}

function isRecent(seconds: string, now: number): boolean {
  return /^\d{1,12}$/.test(seconds) && Math.abs(Math.floor(now / 1000) - Number(seconds)) <= TOLERANCE_SECONDS;
}

/** Compares digests, so that the time taken tells nothing of the expected text, nor of its length. */
function isAmong(given: string[], expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const wanted = digest(expected);
  return given.some((text) => timingSafeEqual(digest(text), wanted));
}
