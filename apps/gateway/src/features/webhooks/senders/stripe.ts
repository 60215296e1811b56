import { headerOf, hmacHex, isAmong, isRecent, type Sender, textIn } from "./sender";

export const stripe: Sender = {
  wayOut: "Stripe-Signature must be under five minutes old, and made with the signing secret that was put here.",
  verifies(posted, secret, now) {
    const parts = headerOf(posted, "stripe-signature").split(/ *, */);
    const valuesOf = (prefix: string): string[] =>
      parts.filter((part) => part.startsWith(prefix)).map((part) => part.slice(prefix.length));
    const [seconds = ""] = valuesOf("t=");
    return isRecent(seconds, now) && isAmong(valuesOf("v1="), hmacHex(secret, `${seconds}.`, posted.bytes));
  },
  deliveryId: (_posted, body) => textIn(body, "id"),
};
