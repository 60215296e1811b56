import type { Json } from "@loopgate/spec";
import { Webhook } from "standardwebhooks";
import type { Attempt } from "./attempt";
import { urlWithin } from "./bounds";
import type { Reply } from "./reply";
import { jsonPost, send } from "./request";

export interface SignedPost {
  /** Appended to the connection's base_url. */
  path?: string;
  body: Json;
  /** Also the message's `webhook-id`. */
  idempotencyKey: string;
}

/** Posts JSON, signed as Standard Webhooks if the connection has a signing secret. */
export function postSigned(attempt: Attempt, { path = "", body, idempotencyKey }: SignedPost): Promise<Reply> {
  const { base, credentials } = attempt.connection;
  const request = jsonPost(urlWithin(base, path), body, { "idempotency-key": idempotencyKey });
  if (credentials.signing_secret) {
    const now = attempt.deps.clock.now();
    const signature = signerOf(credentials.signing_secret).sign(idempotencyKey, new Date(now), request.body ?? "");
    request.headers["webhook-id"] = idempotencyKey;
    request.headers["webhook-timestamp"] = String(Math.floor(now / 1000));
    request.headers["webhook-signature"] = signature;
  }
  return send(attempt, request);
}

/** The standard's secrets are base64. Any other text is used as the key itself. */
export function signerOf(secret: string): Webhook {
  try {
    return new Webhook(secret);
  } catch {
    return new Webhook(Buffer.from(secret), { format: "raw" });
  }
}
