import { simulate, whyFilteredOut, withSimulatedModel } from "@loopgate/engine";
import {
  actionTraitsOf,
  actionUses,
  type CaseTrigger,
  type Catalog,
  type ConnectionKind,
  checkSpec,
  modelRolesUsed,
  type Problem,
  requestCosts,
  routesOf,
  type Spec,
  type SpecDraft,
  toProgram,
} from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { toInstant } from "../../platform/clock";
import { quotaOf } from "../../platform/threads/task";
import { checkedMandate } from "../../runtime/loops/checked-mandate";
import { checkedSpec } from "../../runtime/loops/checked-spec";
import type { Handler } from "./deps";

export const simulateLoop: Handler<"loop_simulate"> = async (input, context) => {
  const { db, catalogs, clock, principal } = context;
  const current = await catalogs.current(principal.mindId);
  const catalog = input.assume_connections ? withConnectionsOf(input.spec, current) : current;
  const { spec, warnings } = await checkedSpec(context, withSimulatedModel(catalog), input.spec);

  const under =
    input.mandate && (await checkedMandate(db, catalog, input.mandate, { field: "mandate", specs: [spec] }));
  warnings.push(...(under?.warnings ?? []));

  const now = clock.now();
  const due_at = toInstant(input.trigger?.due_at ? Date.parse(input.trigger.due_at) : now);
  const headers = Object.entries(input.trigger?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const trigger = { ...input.trigger, due_at, body: input.trigger?.body ?? null, headers: Object.fromEntries(headers) };
  const quota = quotaOf(context, requestCosts.simulation);
  const result = quota.run(() =>
    simulate(toProgram(spec), { ...input, trigger, mandate: under?.mandate }, catalog, now),
  );
  const filtered = quota.run(() => filterWarnings(spec, { source: "webhook", ...trigger }));
  return { ...result, warnings: [...warnings, ...modelWarnings(spec, catalog), ...filtered, ...result.warnings] };
};

/** Adds the connections that a draft names and the Mind lacks. */
function withConnectionsOf(draft: SpecDraft, catalog: MindCatalog): Catalog & { mindId: string } {
  const { spec } = checkSpec(draft);
  const connections = new Map<string, { kind: ConnectionKind }>(catalog.connections);
  const assume = (name: string | undefined, kind: ConnectionKind | undefined): void => {
    if (name && kind && !connections.has(name)) connections.set(name, { kind });
  };
  for (const { action, connection } of spec ? actionUses(spec) : [])
    assume(connection, actionTraitsOf(action).connections?.[0]);
  if (spec?.escalation.channel !== "queue") assume(spec?.escalation.channel, "slack");
  return { ...catalog, connections };
}

function modelWarnings(spec: Spec, catalog: Catalog): Problem[] {
  return modelRolesUsed(spec)
    .filter((role) => routesOf(catalog, role).length === 0)
    .map((role) => ({
      path: "spec",
      message: `No model is set up for the role "${role}", so compose would refuse this. Ask an admin (put_model_role).`,
    }));
}

function filterWarnings(spec: Spec, trigger: CaseTrigger): Problem[] {
  const why = trigger.source === "webhook" ? whyFilteredOut(spec, trigger) : null;
  if (!why) return [];
  const message = `This delivery would start no case. ${why.detail ?? "The filter is false for it."}`;
  return [{ path: "spec.trigger.webhook.filter", message }];
}
