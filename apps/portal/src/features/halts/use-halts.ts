import type { HaltView, LoopView } from "@loopgate/spec";
import { useOperation } from "../../api/queries";
import { createStore } from "../../lib/store";

export function useHalts(): HaltView[] {
  return useOperation("list_halts", { limit: 200 }).data?.items ?? [];
}

/** The halt that stops every call and start of this loop. */
export function useHaltOf({ lineage_id }: LoopView): HaltView | undefined {
  return useHalts().find((halt) => halt.scope === "mind" || halt.lineage_id === lineage_id);
}

/** Set while the dialog that halts is open. Any page may open it, with a loop already chosen. */
export const haltRequest = createStore<{ loopId?: string | undefined } | undefined>(undefined);

export function subjectOf({ scope, name }: Pick<HaltView, "scope" | "name">): string {
  return { mind: "everything", connection: `the connection “${name}”`, loop: `“${name}”` }[scope];
}
