import { isOpen } from "@loopgate/spec";
import { advanceCase } from "../cases/advance-case";
import { planDrain } from "../loops/plan-drain";
import type { DueDeps } from "../store/due";
import { afterLift } from "./waits";

export const haltedCases = afterLift<DueDeps>("case", ({ store }, { id, lineage_id }) =>
  store.change({ lineageId: lineage_id, caseIds: [id] }, (lineage) => {
    // Retention may have taken a case that ended while it waited.
    const status = lineage.cases.get(id)?.state.status;
    if (status && isOpen(status)) advanceCase(lineage, id, { type: "halts_changed" });
  }),
);

export const haltedDeliveries = afterLift<DueDeps>("deliveries", ({ store }, { id }) =>
  store.change({ lineageId: id }, (lineage) => {
    for (const loop of lineage.loops) planDrain(lineage, loop);
  }),
);
