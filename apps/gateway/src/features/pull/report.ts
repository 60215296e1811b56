import type { CallResult } from "@loopgate/engine";
import { invalid, notFound, type ParsedInputOf, Refusal, storableText } from "@loopgate/spec";
import { requireDonor } from "../../catalog/actions/stored-actions";
import type { Statement } from "../../platform/db/database";
import { isId } from "../../platform/db/ids";
import { LEASE_MS } from "../../platform/db/leases";
import { type Attempt, finishCall, renewCall } from "../../runtime/calls/attempts";
import { findDirectCall, finishDirectCall } from "../../runtime/calls/direct-calls";
import { attemptOf } from "./call-id";
import type { Context, Handler } from "./deps";

const MESSAGE_LENGTH = 4000;

const stepOfCall: Statement = {
  name: "step_of_pulled_call",
  text: `
    SELECT cases.lineage_id, steps.data->>'action' AS action FROM cases JOIN steps ON steps.case_id = cases.id
    WHERE cases.id = $1 AND cases.mind_id = $2 AND steps.position = $3 AND (steps.data->>'attempts')::int >= $4`,
};

export const extendCall: Handler<"extend_call"> = async ({ call_id }, context) => {
  if (isId(call_id)) {
    const call = await findDirectCall(context, call_id);
    if (call) await requireWorker(context, call.action_id);
    const lease_ms = call && call.result === null ? call.expires_at.getTime() - context.clock.now() : 0;
    if (lease_ms > 0) return { lease_ms };
  } else if (await renewCall(context.leases, await ownAttempt(context, call_id))) {
    return { lease_ms: LEASE_MS };
  }
  throw new Refusal("lease_lost", "This attempt is over. Stop working on it. A result is still kept as an event.");
};

export const finishPulledCall: Handler<"finish_call"> = async (input, context) => {
  const { call_id } = input;
  const result = resultOf(input);
  if (!isId(call_id)) return { accepted: await finishCall(context, await ownAttempt(context, call_id), result) };
  const call = await findDirectCall(context, call_id);
  if (call) await requireWorker(context, call.action_id);
  return { accepted: call !== null && (await finishDirectCall(context, call_id, result)) };
};

function resultOf({ output, error }: ParsedInputOf<"finish_call">): CallResult {
  if (!error) return { kind: "succeeded", output: output ?? null };
  if (output != null) throw invalid([{ path: "output", message: "Give an output or an error, and not both." }]);
  const message = storableText(error.message.slice(0, MESSAGE_LENGTH));
  return { kind: error.retryable ? "busy" : "failed", error: { code: error.code, message } };
}

async function ownAttempt(context: Context, callId: string): Promise<Attempt & { lineageId: string }> {
  const attempt = attemptOf(callId);
  if (!attempt) throw notFound("call");
  const values = [attempt.caseId, context.principal.mindId, attempt.step, attempt.attempt];
  const [step] = (await context.pool.query<{ lineage_id: string; action: string }>({ ...stepOfCall, values })).rows;
  if (!step) throw notFound("call");
  await requireWorker(context, step.action);
  return { ...attempt, lineageId: step.lineage_id };
}

async function requireWorker({ catalogs, principal }: Context, actionId: string): Promise<void> {
  const action = (await catalogs.current(principal.mindId)).actions.get(actionId);
  if (action?.source !== "pulled") throw notFound("call");
  requireDonor(principal, action);
}
