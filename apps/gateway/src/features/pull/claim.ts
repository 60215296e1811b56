import { type ClaimedCall, invalid } from "@loopgate/spec";
import { actionIn } from "../../catalog/actions/mind-catalog";
import { requireDonor } from "../../catalog/actions/stored-actions";
import { Permit } from "../../catalog/connections/permit";
import type { Statement } from "../../platform/db/database";
import { sizesThatFit } from "../../platform/db/large-rows";
import { LEASE_MS } from "../../platform/db/leases";
import { topics } from "../../platform/signals/signals";
import { waitFor, waitMs } from "../../platform/signals/wait-for";
import { beginCalls } from "../../runtime/calls/attempts";
import { claimDirectCalls, finishDirectCall } from "../../runtime/calls/direct-calls";
import { STEP_BYTES } from "../../runtime/cases/step-bytes";
import { callIdOf } from "./call-id";
import type { Context, Handler } from "./deps";

// Workers that look at the same moment see the same calls, and only one gets each. The others look again.
const LOOKS = 5;

const readyCalls: Statement = {
  name: "ready_pulled_calls",
  text: `
    SELECT ready.* FROM unnest($2::text[]) action, LATERAL (
      SELECT lineage_id, case_id, step, ready_at FROM calls
      WHERE mind_id = $1 AND lane = action AND pulled AND lease_until IS NULL
      ORDER BY ready_at LIMIT $3) ready
    ORDER BY ready_at LIMIT $3`,
};

export const claimCalls: Handler<"claim_calls"> = async ({ action_ids, limit, wait }, context) => {
  const ms = waitMs(wait);
  const look = async (): Promise<ClaimedCall[]> => {
    // Asked at every look: an action may change hands during a long wait.
    await requireServable(context, action_ids);
    if (context.isAbandoned()) return [];
    const actionIds = [...new Set(action_ids)];
    const direct = await claimDirectCalls(context, actionIds, limit);
    if (direct.length === 0) return claimSteps(context, actionIds, limit);
    const stopped = await new Permit(context.catalogs, context.principal.mindId, {}).whyNot();
    if (!stopped) return direct;
    await Promise.all(direct.map(({ call_id }) => finishDirectCall(context, call_id, stopped)));
    return [];
  };
  const topic = topics.pulledCalls(context.principal.mindId);
  return { items: await waitFor(context, { topic, ms }, look, (found) => found.length > 0) };
};

async function requireServable({ catalogs, principal }: Context, actionIds: string[]): Promise<void> {
  const catalog = await catalogs.current(principal.mindId);
  for (const [index, actionId] of actionIds.entries()) {
    const action = actionIn(catalog, actionId);
    requireDonor(principal, action);
    if (action.source === "pulled") continue;
    const message = `The gateway calls ${actionId} itself. Donate it with no connection and no path to claim its calls.`;
    throw invalid([{ path: `action_ids[${index}]`, message }]);
  }
}

async function claimSteps(context: Context, actionIds: string[], limit: number): Promise<ClaimedCall[]> {
  for (let looks = 0; looks < LOOKS; looks++) {
    const { rows } = await context.pool.query({ ...readyCalls, values: [context.principal.mindId, actionIds, limit] });
    if (rows.length === 0) break;
    const keys = rows.map(({ case_id, step }) => `${case_id}.${step}`);
    const { length } = await sizesThatFit(context.db, STEP_BYTES, keys);
    const claimed = (await beginCalls(context, rows.slice(0, length))).flatMap(({ call, origin }) => {
      const { request, step, attempt } = call;
      if (request.kind !== "action") return [];
      return {
        call_id: callIdOf({ caseId: origin.caseId, step, attempt }),
        action_id: request.action,
        args: request.args,
        dry_run: false,
        idempotency_key: call.idempotencyKey,
        attempt,
        timeout_ms: call.timeoutMs,
        lease_ms: LEASE_MS,
      };
    });
    if (claimed.length > 0) return claimed;
  }
  return [];
}
