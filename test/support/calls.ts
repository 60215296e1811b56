import { randomUUID } from "node:crypto";
import { performCall } from "../../apps/gateway/src/catalog/perform-call";

/** One attempt of an action or a model, with no case around it, so that its verdict can be seen. */
export async function attemptCall(gateway, { mind_id }, request, timeoutMs = 20_000) {
  const services = gateway.services();
  const call = { step: 0, attempt: 1, idempotencyKey: "key-1", timeoutMs, request };
  const [lineageId, loopId, caseId, ownerId] = Array.from({ length: 4 }, () => randomUUID());
  const origin = { mindId: mind_id, lineageId, loopId, caseId, ownerId, rollout: "active" };
  return performCall(services, await services.catalogs.current(mind_id), call, origin);
}

export const verdict = ({ kind, error }) => (error ? `${kind} ${error.code}` : kind);
