import { type CallResult, isHalted } from "@loopgate/engine";
import type { Db } from "../../platform/db/database";
import type { Notification } from "../../platform/db/generated/client";
import type { LeasedTable } from "../../platform/db/leases";
import { LEASE_MS } from "../../platform/db/leases";
import { transact } from "../../platform/db/transaction";
import type { Deps } from "./deps";
import { holdBack } from "./halted";
import type { Letter } from "./letter";
import { transmit } from "./transmit";
import { writeLetter } from "./write-letter";

const leasedMessages: LeasedTable = {
  table: "notifications",
  until: "due_at",
  holder: ["id", "attempts", "sending"],
  ms: LEASE_MS,
};
const AT_ONCE_OVER_A_CONNECTION = 4;
const CLAIMED_AT_ONCE = 100;

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 3_600_000;
const ATTEMPTS = 15;
// A refusal seldom passes, though it may while a service is being deployed.
const ATTEMPTS_IF_REFUSED = 4;

/**
 * Leases the messages that are due. A thread's next message waits for the one before it, so what happens during an
 * outage folds into one. A slow connection holds up only its own. Needs the duty's lock.
 */
export function claimDue(db: Db, now: number): Promise<Notification[]> {
  const at = new Date(now);
  return db.$queryRaw<Notification[]>`
    WITH fronts AS (
      SELECT DISTINCT ON (thread) id, mind_id, connection, due_at, sending AND due_at > ${at} AS under_way
      FROM notifications WHERE due_at IS NOT NULL ORDER BY thread, id),
    turns AS (
      SELECT id, under_way, row_number() OVER (PARTITION BY mind_id, connection ORDER BY under_way DESC, due_at) AS turn
      FROM fronts WHERE under_way OR due_at <= ${at})
    UPDATE notifications SET attempts = attempts + 1, sending = true, due_at = ${new Date(now + LEASE_MS)}
    WHERE due_at <= ${at} AND id = ANY(ARRAY(
      SELECT id FROM turns WHERE NOT under_way AND turn <= ${AT_ONCE_OVER_A_CONNECTION} ORDER BY turn LIMIT ${CLAIMED_AT_ONCE}))
    RETURNING *`;
}

/** Makes the attempt that was claimed, and records how it went unless another worker has taken the message over. */
export async function deliver(deps: Deps, message: Notification): Promise<void> {
  const { db, clock, metrics, leases } = deps;
  const { id, attempts, sending } = message;
  const send = (letter: Letter): Promise<CallResult> =>
    leases.holdDuring(leasedMessages, { id, attempts, sending }, () => transmit(deps, message, letter));
  const letter = await writeLetter(db, message, clock.now());
  const result = letter && (await send(letter));
  if (result && isHalted(result)) return holdBack(deps, message);
  const outcome: Partial<Notification> =
    letter && result
      ? { subject: letter.subject, count: letter.count, ...outcomeOf(result, attempts, clock.now()) }
      : { status: "dropped" };
  metrics.notifications.inc({ channel: message.channel, result: outcome.status ?? "retried" });
  await transact(deps, async ({ db: tx }) => {
    const { count } = await tx.notification.updateMany({
      where: { id, attempts, status: "pending" },
      data: { due_at: null, sending: false, ...outcome },
    });
    if (count > 0 && outcome.status) await tx.notificationPart.deleteMany({ where: { notification_id: id } });
  });
}

function outcomeOf(result: CallResult, attempts: number, now: number): Partial<Notification> {
  if (!("error" in result)) return { status: "sent", error: null, sent_at: new Date(now) };
  const error = result.error.message;
  if (attempts >= (result.kind === "failed" ? ATTEMPTS_IF_REFUSED : ATTEMPTS)) return { status: "failed", error };
  const askedMs = ("retryAfterMs" in result && result.retryAfterMs) || 0;
  const pauseMs = Math.min(Math.max(FIRST_PAUSE_MS * 3 ** (attempts - 1), askedMs), LONGEST_PAUSE_MS);
  return { error, due_at: new Date(now + pauseMs) };
}
