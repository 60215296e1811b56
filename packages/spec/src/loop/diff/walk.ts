import { Solver } from "../analysis/solver";
import { type SpecChange, widen } from "./change";
import { type Finding, unfollowed } from "./findings";
import { forgetter } from "./forget";
import { Frontier } from "./frontier";
import { successors, type Walk } from "./moves";
import { isStep } from "./state";
import type { Taint } from "./taint";
import type { Step, Version } from "./versions";
import { callsFrom } from "./words";

/**
 * Takes every case through both versions side by side, with its values unknown, and marks the changes that let the new
 * version make a call, or pass a guard, where the old one would not. The new version leads and the old one catches up.
 */
export function walkVersions(old: Version, now: Version, taint: Taint, changes: SpecChange[]): void {
  const steps = [...old.steps, ...now.steps];
  const solver = new Solver(
    steps.flatMap(({ when, test }) => (test ? [when.condition, test.condition] : [when.condition])),
  );
  const situations = new Map(steps.flatMap(({ edits }) => edits).map(({ change, situation }) => [change, situation]));
  const found: { causes: SpecChange[]; finding: Finding; step?: Step }[] = [];
  const report: Walk["report"] = (causes, finding, step) => void found.push({ causes, finding, step });
  const walk: Walk = { old, now, solver, taint, report };
  const forget = forgetter({ old, now });
  const frontier = new Frontier(steps.length, ({ now: { at } }, causes) =>
    report(causes, unfollowed, isStep(at) ? at : undefined),
  );
  const [oldStart = "completed", start = "completed"] = [old.steps[0], now.steps[0]];
  frontier.add({
    old: { at: oldStart },
    now: { at: start },
    facts: new Map(),
    apart: new Map(),
    causes: [],
    isStopped: false,
    doesLess: false,
    hasSent: false,
  });
  for (const state of frontier.states()) for (const next of successors(state, walk)) frontier.add(forget(next));

  // Every finding has a cause. Should it have been lost on the way, nothing has been shown to be harmless.
  const isUnexplained = found.every(({ causes }) => causes.length === 0) && !changes.some(({ widens }) => widens);
  const told = new Map<SpecChange, { finding: Finding; places: Set<Step> }>();
  for (const { causes, finding, step } of found.sort((a, b) => a.finding.rank - b.finding.rank)) {
    for (const change of isUnexplained ? changes : causes) {
      if (!told.has(change)) told.set(change, { finding, places: new Set() });
      if (step) told.get(change)?.places.add(step);
    }
  }
  for (const [change, { finding, places }] of told) {
    const situation = situations.get(change);
    widen(change, finding.widens, `${situation ? `${situation}, it` : "It"} ${finding.phrase}.`, callsFrom(...places));
  }
}
