import { createHmac } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { canonicalJson, limits, OverQuota, parseJson, Refusal } from "@loopgate/spec";
import { callerId } from "../../platform/access/principal";
import { newId } from "../../platform/db/ids";
import { writeAnswer } from "../../platform/operations/written-json";
import { requireRoomFor } from "../../platform/threads/task";
import type { IdempotencyDeps } from "./idempotent-calls";
import { type Claim, claimCall, forgetCall, leasedIdempotentCalls, storeAnswer } from "./idempotent-calls";
import type { Answer, OperationCall } from "./perform";

type Run = (creationId: string) => Promise<Answer>;

// As long as the first attempt may hold its answer, and a little more.
const PATIENCE_MS = limits.wait_seconds * 1000 + 5000;
const LONGEST_PAUSE_MS = 250;

/** Runs a call that has an Idempotency-Key, unless it has run or is running: then its first answer is given again. */
export async function performOnce(deps: IdempotencyDeps, call: OperationCall, run: Run): Promise<Answer> {
  const { db, secrets, background } = deps;
  // Keyed by what is not stored, because an input may hold a secret.
  const digest = (value: unknown): string =>
    createHmac("sha256", call.idempotencyKey ?? "")
      .update(canonicalJson(value))
      .digest("base64url");
  const id = digest(callerId(call.principal));
  const fingerprint = digest([call.name, { ...(call.input as object), wait: undefined }]);
  const deadline = performance.now() + PATIENCE_MS;

  for (let pauseMs = 5; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const claim = await claimCall(deps, { id, fingerprint, holder: newId() });
    if (claim) return runClaimed(deps, claim, run);
    const first = await db.idempotentCall.findUnique({ where: { id } });
    if (first && first.fingerprint !== fingerprint) {
      throw new Refusal("idempotency_conflict", "This Idempotency-Key came with another request. Use a new key.");
    }
    if (first?.answer) {
      requireRoomFor(deps.threads, first.answer.length);
      return parseJson<Answer>(secrets.open(first.answer));
    }
    if (performance.now() > deadline || background.draining.aborted || call.isAbandoned()) {
      const detail = "The first request with this Idempotency-Key is still under way. Send it again in a moment.";
      throw new Refusal("unavailable", detail, { retry_after: 1 });
    }
    await pause(pauseMs);
  }
}

async function runClaimed(deps: IdempotencyDeps, claim: Claim, run: Run): Promise<Answer> {
  const { leases, secrets, log } = deps;
  const holder = { id: claim.id, holder: claim.holder };
  // If any of these writes fails, the lease runs out, and a repeat runs again under the same creation id.
  const warn = (error: unknown): void => log.warn({ err: error }, "could not update an idempotency key");
  try {
    return await leases.holdDuring(leasedIdempotentCalls, holder, async () => {
      const answer = await run(claim.creationId);
      await storeAnswer(
        deps,
        claim,
        secrets.seal(`{"status":${answer.status},"body":${writeAnswer(answer.body)}}`),
      ).catch(warn);
      return answer;
    });
  } catch (error) {
    // Only the refusal of a first attempt shows that nothing was committed under the creation id.
    const isRefused = error instanceof OverQuota || (error instanceof Refusal && error.code !== "unavailable");
    const didNothing = isRefused && claim.creationId === claim.holder;
    await (didNothing ? forgetCall(deps, claim) : leases.renew(leasedIdempotentCalls, [holder], 0)).catch(warn);
    throw error;
  }
}
