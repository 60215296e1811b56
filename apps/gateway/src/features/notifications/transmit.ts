import type { CallResult } from "@loopgate/engine";
import { sendEmail, sendSignedPost, sendSlackMessage } from "../../catalog/connections/senders";
import type { Notification } from "../../platform/db/generated/client";
import type { Deps } from "./deps";
import { emailBody } from "./email-body";
import { type Letter, plainText, webhookBody } from "./letter";

type Envelope = Pick<Notification, "id" | "mind_id" | "channel" | "connection" | "recipient">;

/** Makes one attempt. The message's id goes with every attempt, so that a receiver can drop a repeat. */
export async function transmit(deps: Deps, envelope: Envelope, letter: Letter): Promise<CallResult> {
  const { id: idempotencyKey, mind_id, channel, connection, recipient } = envelope;
  const catalog = await deps.catalogs.current(mind_id);
  const reading = { publicUrl: deps.settings.publicUrl, now: deps.clock.now() };
  const { subject } = letter;
  if (channel === "email") {
    const email = { to: recipient ?? [], subject, ...emailBody(letter, reading), idempotencyKey };
    return sendEmail(deps, catalog, connection, email);
  }
  if (channel === "slack") {
    const message = { to: recipient ?? undefined, subject, text: plainText(letter, reading) };
    return sendSlackMessage(deps, catalog, connection, message);
  }
  return sendSignedPost(deps, catalog, connection, { body: webhookBody(letter, mind_id, reading), idempotencyKey });
}
