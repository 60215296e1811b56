import type { CallResult } from "@loopgate/engine";
import { sendMessage } from "../../catalog/built-ins/notify";
import { attemptOver } from "../../catalog/connections/attempt";
import { requireOk } from "../../catalog/connections/request";
import { postSigned } from "../../catalog/connections/signed-post";
import type { Notification } from "../../platform/db/generated/client";
import { asSideCall } from "../../runtime/halts/under-way";
import type { Deps } from "./deps";
import { emailBody } from "./email-body";
import { passageOf } from "./halted";
import { type Letter, plainText, webhookBody } from "./letter";

type Envelope = Pick<Notification, "id" | "mind_id" | "channel" | "connection" | "recipient"> & {
  lineage_id?: string | null;
};

const TIMEOUT_MS = 15_000;

/** Makes one attempt. The message's id goes with every attempt, so that a receiver can drop a repeat. */
export function transmit(deps: Deps, envelope: Envelope, letter: Letter): Promise<CallResult> {
  const sender = passageOf(envelope);
  return asSideCall(deps, envelope.mind_id, sender, () => send({ ...deps, sender }, envelope, letter));
}

async function send(deps: Deps, envelope: Envelope, letter: Letter): Promise<CallResult> {
  const { id: idempotencyKey, mind_id, channel, connection, recipient } = envelope;
  const catalog = await deps.catalogs.current(mind_id);
  const reading = { publicUrl: deps.settings.publicUrl, now: deps.clock.now() };
  const over = { name: connection, timeoutMs: TIMEOUT_MS };
  if (channel === "webhook") {
    return attemptOver(deps, catalog, { ...over, kinds: ["http"] }, async (attempt) => {
      requireOk(attempt, await postSigned(attempt, { body: webhookBody(letter, mind_id, reading), idempotencyKey }));
      return { kind: "succeeded", output: null };
    });
  }
  const isEmail = channel === "email";
  const body = isEmail ? emailBody(letter, reading) : { text: plainText(letter, reading) };
  const message = { to: recipient ?? [], subject: letter.subject, ...body, idempotencyKey };
  return sendMessage(deps, catalog, { ...over, kinds: [isEmail ? "smtp" : "slack"] }, message);
}
