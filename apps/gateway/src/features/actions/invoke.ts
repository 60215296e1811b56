import { isHalted } from "@loopgate/engine";
import {
  actionTraitsOf,
  checkAgainstSchema,
  connectionOfCall,
  invalid,
  type JsonObject,
  listOf,
  Refusal,
} from "@loopgate/spec";
import type { Action } from "../../catalog/actions/action";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { actionIn } from "../../catalog/actions/mind-catalog";
import { haltedRefusal, type Passage } from "../../catalog/halts/halts";
import { performAction } from "../../catalog/perform-call";
import { ifAffordable } from "../../platform/threads/task";
import { awaitDirectCall } from "../../runtime/calls/direct-calls";
import { asSideCall } from "../../runtime/halts/under-way";
import type { Handler } from "./deps";

const TIMEOUT_MS = 30_000;
/** Errors that say that the args, and not the service, are at fault. */
const CALLERS_FAULT = ["invalid_args", "outside_connection"];

export const invokeAction: Handler<"invoke_action"> = async ({ action_id, args, dry_run }, context) => {
  const catalog = await context.catalogs.current(context.principal.mindId);
  const action = actionIn(catalog, action_id);
  requireHarmless(action, dry_run);
  const problems = ifAffordable(context.threads, () => checkAgainstSchema(action.args_schema, args, "args"));
  if (problems.length > 0) throw invalid(problems);
  requireConnection(catalog, action, args);

  const passage = { connection: connectionOfCall(catalog, action_id, args) };
  requireNoHalt(catalog, passage);

  // A read is its own dry run.
  const call = { args, dryRun: dry_run && action.dry_run, idempotencyKey: context.creationId, timeoutMs: TIMEOUT_MS };
  const result =
    action.source === "pulled"
      ? await awaitDirectCall(context, action_id, call)
      : await asSideCall(context, catalog.mindId, passage, () =>
          performAction(action_id, { ...call, deps: context, catalog, origin: null }),
        );
  if (isHalted(result)) requireNoHalt(await context.catalogs.current(catalog.mindId), passage);
  if (result.kind === "succeeded") return { output: result.output };
  if (result.kind === "pending") throw needsLoop(`${action_id} takes too long to be tried here`);
  const { error } = result;
  if (CALLERS_FAULT.includes(error.code)) throw invalid([{ path: "args", message: error.message }]);
  throw new Refusal("action_failed", error.message, {
    error,
    output: ("output" in result ? result.output : null) ?? null,
  });
};

function requireNoHalt({ halts }: MindCatalog, passage: Passage): void {
  const halt = halts.over(passage);
  if (halt) throw haltedRefusal(halt);
}

function needsLoop(reason: string, wayOut = "Compose a loop that calls it."): Refusal {
  return new Refusal("needs_loop", `${reason}. ${wayOut}`);
}

function requireHarmless(action: Action, dryRun: boolean): void {
  const { action_id, effect, confirmed } = action;
  const until = confirmed ? "" : " until an admin confirms its claims";
  if (effect !== "read_only" && !dryRun) {
    const wayOut = action.dry_run ? "Set dry_run to see what it would do, or compose a loop that calls it." : undefined;
    throw needsLoop(`${action_id} is ${effect}${until}, and only an approved loop may change anything`, wayOut);
  }
  if (effect !== "read_only" && !action.dry_run) {
    const wayOut = "Compose a loop: in shadow it shows what would be sent.";
    throw new Refusal("dry_run_unsupported", `${action_id} has no dry run${until}. ${wayOut}`);
  }
  if (action.cost_usd > 0) throw needsLoop(`${action_id} costs money, and only a loop has a budget`);
  if (actionTraitsOf(action_id).memory) throw needsLoop("Memory belongs to a workflow");
}

function requireConnection({ connections }: MindCatalog, { action_id, effect }: Action, args: JsonObject): void {
  const kinds = actionTraitsOf(action_id).connections;
  if (!kinds) return;
  const connection = connections.get(String(args.connection));
  if (!connection || !kinds.includes(connection.kind)) {
    const message = `There is no ${listOf(kinds, "or")} connection of this name. The action lists its connections.`;
    throw invalid([{ path: "args.connection", message }]);
  }
  if (effect === "read_only" && !connection.view.direct_reads) {
    const wayOut = "Compose a loop, or ask an admin to set direct_reads on the connection.";
    throw needsLoop(`Only approved loops may read from "${connection.view.name}"`, wayOut);
  }
}
