import { createHmac } from "node:crypto";
import { type Signature, signatureDefaults } from "@loopgate/spec";
import { headerOf, isAmong, type Sender } from "./sender";

/** Where Shopify, Linear, Jira and Gitea name a delivery. Each sends the same name again with a repeat. */
const ID_HEADERS = ["x-shopify-webhook-id", "linear-delivery", "x-atlassian-webhook-identifier", "x-gitea-delivery"];

export function hmac(signature: Signature): Sender {
  const { header, algorithm, encoding, prefix } = { ...signatureDefaults, ...signature };
  return {
    wayOut: `Sign the body with the webhook's secret, and send the ${algorithm} HMAC as ${encoding} in ${header}.`,
    verifies(posted, secret) {
      const given = headerOf(posted, header.toLowerCase());
      const digest = given.slice(prefix.length);
      const expected = createHmac(algorithm, secret).update(posted.bytes).digest(encoding);
      return given.startsWith(prefix) && isAmong([encoding === "hex" ? digest.toLowerCase() : digest], expected);
    },
    deliveryId: (posted) => ID_HEADERS.map((name) => headerOf(posted, name)).find(Boolean) ?? "",
  };
}
