import type { CallResult } from "@loopgate/engine";
import type { ClaimedCall, JsonObject } from "@loopgate/spec";
import type { Invocation } from "../../catalog/actions/invocation";
import type { Principal } from "../../platform/access/principal";
import type { Clock } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { asJson } from "../../platform/db/database";
import { type DirectCall, Prisma } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { sizesThatFit, wholeRow } from "../../platform/db/large-rows";
import { topics } from "../../platform/signals/signals";
import type { WaitDeps } from "../../platform/signals/wait-for";
import { waitFor } from "../../platform/signals/wait-for";

// Calls of pulled actions that belong to no case. Each is a read or a dry run, so one that is lost needs no recovery.

interface DirectCallDeps extends WaitDeps {
  db: Db;
  clock: Clock;
  principal: Principal;
}

/** Offers a call to the action's workers, and waits for what one of them reports. */
export async function awaitDirectCall(
  context: DirectCallDeps,
  action_id: string,
  { args, dryRun, timeoutMs }: Pick<Invocation, "args" | "dryRun" | "timeoutMs">,
): Promise<CallResult> {
  const { db, clock, signals, principal } = context;
  const where = { id: newId() };
  const ofMind = { mind_id: principal.mindId };
  // A process that died while it waited has left its row behind.
  await db.directCall.deleteMany({ where: { ...ofMind, expires_at: { lt: new Date(clock.now() - timeoutMs) } } });
  const expires_at = new Date(clock.now() + timeoutMs);
  await db.directCall.create({
    data: { ...where, ...ofMind, action_id, args: asJson(args), dry_run: dryRun, expires_at },
  });
  signals.publish(topics.pulledCalls(principal.mindId));
  const row = await waitFor(
    context,
    { topic: topics.directCall(where.id), ms: timeoutMs },
    () => db.directCall.findUnique({ where }),
    (found) => found?.result !== null || clock.now() >= expires_at.getTime(),
  );
  await db.directCall.deleteMany({ where });
  if (row?.result) return row.result as CallResult;
  const what = row?.claimed ? "The worker did not finish the call" : "No worker claimed the call";
  const message = `${what} within ${timeoutMs / 1000}s. Check that the worker for ${action_id} is running.`;
  return { kind: "failed", error: { code: "timeout", message } };
}

export async function claimDirectCalls(
  context: DirectCallDeps,
  actionIds: string[],
  limit: number,
): Promise<ClaimedCall[]> {
  const { db, clock, principal } = context;
  const now = clock.now();
  const offered = await db.directCall.findMany({
    where: {
      mind_id: principal.mindId,
      action_id: { in: actionIds },
      claimed: false,
      expires_at: { gt: new Date(now) },
    },
    select: { id: true },
    orderBy: { id: "asc" },
    take: limit,
  });
  const ids = offered.map(({ id }) => id);
  const { length } = await sizesThatFit(db, wholeRow("direct_calls"), ids);
  if (length === 0) return [];
  const rows = await db.$queryRaw<DirectCall[]>`
    WITH taken AS MATERIALIZED (
      SELECT id FROM direct_calls WHERE id = ANY(${ids.slice(0, length)}::uuid[]) AND NOT claimed FOR UPDATE SKIP LOCKED)
    UPDATE direct_calls SET claimed = true WHERE id IN (SELECT id FROM taken) RETURNING *`;
  // Another worker took just those.
  if (rows.length === 0) return claimDirectCalls(context, actionIds, limit);
  return rows.map(({ id, action_id, args, dry_run, expires_at }) => {
    const left = expires_at.getTime() - now;
    const call = { call_id: id, action_id, args: args as JsonObject, dry_run, idempotency_key: id, attempt: 1 };
    return { ...call, timeout_ms: left, lease_ms: left };
  });
}

export function findDirectCall({ db, principal }: DirectCallDeps, id: string): Promise<DirectCall | null> {
  return db.directCall.findFirst({ where: { id, mind_id: principal.mindId, claimed: true } });
}

export async function finishDirectCall(
  { db, signals }: DirectCallDeps,
  id: string,
  result: CallResult,
): Promise<boolean> {
  const where = { id, result: { equals: Prisma.DbNull } };
  const { count } = await db.directCall.updateMany({ where, data: { result: asJson(result) } });
  signals.publish(topics.directCall(id));
  return count > 0;
}
