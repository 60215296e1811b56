import type { Call, CallResult } from "@loopgate/engine";
import { isBuiltIn, quote } from "@loopgate/spec";
import type { CallDeps, CallOrigin, Invocation } from "./actions/invocation";
import { callTool } from "./actions/mcp-call";
import type { MindCatalog } from "./actions/mind-catalog";
import { callOperation } from "./actions/openapi-call";
import { callServed } from "./actions/served";
import { performBuiltIn } from "./built-ins";
import { resultOfError } from "./connections/attempt";
import { fail } from "./connections/failure";
import { Permit } from "./connections/permit";
import { callModel } from "./models/call-model";

export type { CallOrigin };

/** Makes one attempt, over the connection as this catalog has it, and says what happened. It never throws. */
export function performCall(
  shared: CallDeps,
  catalog: MindCatalog,
  { request, idempotencyKey, timeoutMs, step, attempt }: Call,
  origin: CallOrigin,
): Promise<CallResult> {
  const deps = { ...shared, sender: { lineageId: origin.lineageId } };
  if (request.kind === "model") return callModel(deps, catalog, request, timeoutMs);
  const call = { args: request.args, dryRun: false, idempotencyKey, timeoutMs, origin: { ...origin, step, attempt } };
  return performAction(request.action, { deps, catalog, ...call });
}

export async function performAction(actionId: string, invocation: Invocation): Promise<CallResult> {
  try {
    const binding = invocation.catalog.actions.get(actionId)?.binding;
    if (binding?.source === "served") return await callServed(actionId, binding, invocation);
    if (binding?.source === "mcp") return await callTool(binding, invocation);
    if (binding?.source === "openapi") return await callOperation(binding, invocation);
    if (binding?.source === "pulled") {
      const message = `${quote(actionId)} has become a pulled action, so the gateway did not call it.`;
      return { kind: "not_sent", error: { code: "action_changed", message } };
    }
    if (isBuiltIn(actionId)) {
      // Some use no connection, and so would meet no halt on their way.
      const { deps, catalog } = invocation;
      const stopped = await new Permit(deps.catalogs, catalog.mindId, deps.sender ?? {}).whyNot();
      return stopped ?? (await performBuiltIn(actionId, invocation));
    }
    throw fail("unknown_action", `There is no action ${quote(actionId)} any more. Donate it again.`);
  } catch (error) {
    return resultOfError(invocation.deps, error);
  }
}
