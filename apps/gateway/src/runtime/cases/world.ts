import type { World } from "@loopgate/engine";
import { connectionOfCall } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";

export function worldOf(lineage: LockedLineage, loop: LockedLoop): World {
  return {
    now: lineage.now,
    rollout: loop.rollout,
    catalog: lineage.catalog,
    spentTodayMicros: lineage.spentTodayMicros,
    openEscalations: loop.openEscalations,
    mandate: lineage.mandate,
    newCardId: newId,
    quota: lineage.quota,
    haltOver(request) {
      if (!request) return lineage.haltOver()?.id;
      const { catalog } = lineage;
      const connection =
        request.kind === "model" ? request.route.connection : connectionOfCall(catalog, request.action, request.args);
      return lineage.haltOver(connection)?.id;
    },
    target(actionId, args) {
      const { key, fingerprint, pulled } = lineage.catalog.target(actionId, args);
      return { fingerprint, pulled, approved: loop.approvedTargets[key] === fingerprint };
    },
  };
}
