import type { Problem } from "../../problems";
import type { Catalog } from "../catalog";
import { mutationsOf } from "../describe/mutations";
import { nodesOfKind } from "../describe/uses";
import type { Spec } from "../spec";
import { listOf } from "../words";

/** For a loop that has no mandate and suggests none: the changes that a model chooses and nobody is asked about. */
export function unboundAgentWarnings(spec: Spec, catalog: Catalog): Problem[] {
  if (nodesOfKind(spec, "agent").length === 0) return [];
  const unasked = mutationsOf(spec, catalog).filter(({ isChosen, hasCard }) => isChosen && !hasCard);
  return [...new Set(unasked.map(({ path }) => path))].map((path) => {
    const names = new Set(unasked.filter((each) => each.path === path).map(({ name }) => name));
    return {
      path: `${path}.tools`,
      message:
        `The model can call ${listOf([...names])} unasked, and any text that it reads can mislead it. ` +
        "Suggest a mandate, or lower autonomy.auto_run_max.",
    };
  });
}
