import { headerOf, hmacHex, isAmong, isRecent, type Sender, textIn } from "./sender";

export const slack: Sender = {
  wayOut: "X-Slack-Signature must be under five minutes old, and made with the signing secret that was put here.",
  verifies(posted, secret, now) {
    const seconds = headerOf(posted, "x-slack-request-timestamp");
    const expected = `v0=${hmacHex(secret, `v0:${seconds}:`, posted.bytes)}`;
    return isRecent(seconds, now) && isAmong([headerOf(posted, "x-slack-signature")], expected);
  },
  deliveryId: (_posted, body) => textIn(body, "event_id") || textIn(body, "trigger_id"),
  challengeIn: (body) => (textIn(body, "type") === "url_verification" ? textIn(body, "challenge") : ""),
};
