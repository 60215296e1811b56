import { isRunning } from "@loopgate/engine";
import { actionUses, type Spec } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { useOfTarget } from "../../catalog/actions/mind-catalog";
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

export function changedActions(spec: Spec, approved: Targets, catalog: MindCatalog): string[] {
  const targets = targetsOf(spec, catalog);
  return Object.keys(targets)
    .filter((key) => targets[key] !== approved[key])
    .map((key) => key.replace(" ", " on "));
}

/** A loop that its owner had paused gets the reason too, so that they do not resume it unawares. */
export function pauseIfActionsChanged(lineage: LockedLineage, loop: LockedLoop): void {
  if (!isRunning(loop) || loop.pausedReason === "action_changed") return;
  const changed = changedActions(loop.spec, loop.approvedTargets, lineage.catalog);
  if (changed.length > 0)
    pauseByGateway(lineage, loop, "action_changed", `Changed since approval: ${changed.join(", ")}.`);
}

/** Call it after the commit that changed an action or a connection. */
export async function pauseLoopsWithChangedActions(
  { db, store, catalogs }: Database & { store: Store; catalogs: Catalogs },
  mindId: string,
): Promise<void> {
  const catalog = await catalogs.current(mindId);
  const running = await db.loop.findMany({
    where: { mind_id: mindId, status: { in: ["approved", "paused"] } },
    select: { id: true, lineage_id: true, approved_targets: true },
  });
  // The keys say what each loop calls, so no spec has to be loaded.
  const hasChanged = ([key, fingerprint]: [string, string]): boolean => {
    const { action, connection } = useOfTarget(key);
    return catalog.target(action, connection ? { connection } : {}).fingerprint !== fingerprint;
  };
  const pauses = running
    .filter(({ approved_targets }) => Object.entries(approved_targets as Targets).some(hasChanged))
    .map(({ id, lineage_id }) =>
      store.change({ lineageId: lineage_id, loopId: id }, (lineage) =>
        pauseIfActionsChanged(lineage, lineage.loop(id)),
      ),
    );
  await Promise.all(pauses);
}
