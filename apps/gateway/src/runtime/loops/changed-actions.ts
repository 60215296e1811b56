import { isRunning } from "@loopgate/engine";
import { actionUses, type Spec } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { sqlOn } from "../../platform/db/sql";
import type { Database } from "../../platform/db/transaction";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { Store } from "../store/store";
import { pauseByGateway } from "./pause-by-gateway";

type Targets = Record<string, string>;

const computed = new WeakMap<Spec, { catalog: MindCatalog; targets: Targets }>();

/** What an approval of this spec covers: the fingerprint of each action that it calls. */
export function targetsOf(spec: Spec, catalog: MindCatalog): Targets {
  const known = computed.get(spec);
  if (known?.catalog === catalog) return known.targets;
  const found = actionUses(spec).map(({ action, connection }) =>
    catalog.target(action, connection ? { connection } : {}),
  );
  const targets = Object.fromEntries(found.map(({ key, fingerprint }) => [key, fingerprint]));
  computed.set(spec, { catalog, targets });
  return targets;
}

function changedTargets(spec: Spec, approved: Targets, catalog: MindCatalog): string[] {
  const targets = targetsOf(spec, catalog);
  return Object.keys(targets).filter((key) => targets[key] !== approved[key]);
}

/** A loop that its owner had paused gets the reason too, so that they do not resume it unawares. */
export function pauseIfActionsChanged(lineage: LockedLineage, loop: LockedLoop): void {
  if (!isRunning(loop) || loop.pausedReason === "action_changed") return;
  const changed = changedTargets(loop.spec, loop.approvedTargets, lineage.catalog);
  if (changed.length > 0)
    pauseByGateway(lineage, loop, "action_changed", `Changed since approval: ${changed.join(", ")}.`);
}

/** Call it after the commit that changed an action or a connection. */
export async function pauseLoopsWithChangedActions(
  { db, pool, store, catalogs }: Database & { store: Store; catalogs: Catalogs },
  mindId: string,
): Promise<void> {
  const catalog = await catalogs.current(mindId);
  const running = await db.loop.findMany({
    where: { mind_id: mindId, status: { in: ["approved", "paused"] } },
    select: { id: true, approved_targets: true },
  });
  const programs = await store.programs.find(
    sqlOn(pool),
    running.map(({ id }) => id),
  );
  const pauses = running.map(({ id, approved_targets }) => {
    const stored = programs.get(id);
    if (!stored || changedTargets(stored.spec, approved_targets as Targets, catalog).length === 0) return undefined;
    return store.change({ lineageId: stored.lineageId, loopId: id }, (lineage) =>
      pauseIfActionsChanged(lineage, lineage.loop(id)),
    );
  });
  await Promise.all(pauses);
}
