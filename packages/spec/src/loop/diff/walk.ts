import { Solver } from "../analysis/solver";
import { type SpecChange, widen } from "./change";
import { type Finding, unfollowed } from "./findings";
import { successors, type Walk } from "./moves";
import { forgetter, isStep, type Side, type State, union } from "./state";
import type { Taint } from "./taint";
import type { Step, Version } from "./versions";
import { callsFrom } from "./words";

// These keep the time in proportion to the specs. Past the first, the walk forgets what it knows of the case's values.
// Past the second, it marks the changes that it was following.
const STATES_WITH_FACTS = 24;
const MAX_STATES = 96;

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
  const numbers = new Map(changes.map((change, index) => [change, index]));
  const seen = new Map<string, Set<string>>();

  const queue: State[] = [];
  const visit = (given: State): void => {
    let state = forget(given);
    const place = [state.old, state.now].map(placeKey).join();
    const here = seen.get(place) ?? new Set();
    if (here.has(keyOf(state, numbers))) return;
    if (here.size >= STATES_WITH_FACTS) state = { ...state, facts: new Map() };
    const key = keyOf(state, numbers);
    if (here.has(key)) return;
    const causes = union(state.causes, ...Array.from(state.apart.values(), (entry) => entry.causes));
    if (here.size >= MAX_STATES && causes.length > 0) {
      report(causes, unfollowed, isStep(state.now.at) ? state.now.at : undefined);
      return;
    }
    seen.set(place, here.add(key));
    queue.push(state);
  };

  const [oldStart = "completed", start = "completed"] = [old.steps[0], now.steps[0]];
  visit({
    old: { at: oldStart },
    now: { at: start },
    facts: new Map(),
    apart: new Map(),
    causes: [],
    isStopped: false,
    doesLess: false,
    hasSent: false,
  });
  for (const state of queue) successors(state, walk).forEach(visit);

  const callsAhead = new Map(Array.from(new Set(found.map(({ step }) => step)), (step) => [step, callsFrom(step)]));
  // Every finding has a cause. Should it have been lost on the way, nothing has been shown to be harmless.
  const isUnexplained = found.every(({ causes }) => causes.length === 0) && !changes.some(({ widens }) => widens);
  for (const { causes, finding, step } of found.sort((a, b) => a.finding.rank - b.finding.rank)) {
    for (const change of isUnexplained ? changes : causes) {
      const situation = situations.get(change);
      widen(
        change,
        finding.widens,
        `${situation ? `${situation}, it` : "It"} ${finding.phrase}.`,
        callsAhead.get(step) ?? [],
      );
    }
  }
}

function placeKey({ at, entered }: Side): string {
  return `${isStep(at) ? at.index : at} ${entered}`;
}

function keyOf(
  { facts, apart, causes, isStopped, doesLess, hasSent }: State,
  numbers: Map<SpecChange, number>,
): string {
  const list = (changes: SpecChange[]): string => String(changes.map((change) => numbers.get(change)).sort());
  const entries = Array.from(apart, ([source, each]) =>
    [source, each.old, each.now, each.isStale, each.isOwed, list(each.causes)].join(" "),
  );
  return [[...facts].map(String).sort(), entries.sort(), list(causes), isStopped, doesLess, hasSent].join("|");
}
