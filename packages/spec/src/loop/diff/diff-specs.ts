import type { Catalog } from "../catalog";
import { toProgram } from "../program";
import type { Spec } from "../spec";
import type { SpecChange } from "./change";
import { diffNodes } from "./nodes";
import { diffSettings } from "./settings";

const ORDER: SpecChange["widens"][] = ["effects", "autonomy", "audience", "budget", null];

/** What a revision changes, in plain words, with whatever lets the loop do more listed first. */
export function diffSpecs(before: Spec, after: Spec, catalog: Catalog): SpecChange[] {
  const changes = [
    ...diffSettings(before, after),
    ...diffNodes(toProgram(before).nodes, toProgram(after).nodes, catalog),
  ];
  return changes.sort((a, b) => ORDER.indexOf(a.widens) - ORDER.indexOf(b.widens));
}
