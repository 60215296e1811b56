import { headerOf, hmacHex, isAmong, type Sender } from "./sender";

export const github: Sender = {
  wayOut: "Sign the body with the webhook's secret, in X-Hub-Signature-256.",
  verifies: (posted, secret) =>
    isAmong([headerOf(posted, "x-hub-signature-256")], `sha256=${hmacHex(secret, "", posted.bytes)}`),
  deliveryId: (posted) => headerOf(posted, "x-github-delivery"),
  isPing: (posted) => headerOf(posted, "x-github-event") === "ping",
};
