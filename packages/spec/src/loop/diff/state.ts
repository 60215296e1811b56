import { loopsAround } from "../analysis/graph";
import { type Facts, type Known, MISSING, type Sample, type Solver } from "../analysis/solver";
import type { Ending, Way } from "../nodes/descriptor";
import type { SpecChange } from "./change";
import type { Taint } from "./taint";
import { MEMORY, outputsOf, type Step } from "./versions";

export type Which = "old" | "now";

export interface Side {
  /** `repeats`: it has gone back to try again, and may never come further. */
  at: Step | Ending | "repeats";
  /** Its `when` has been evaluated, and was true or could not be. */
  entered?: "runs" | "broken";
}

/** A step that the two versions have not both run to the same end. */
export interface Apart {
  step: Step;
  old?: Way;
  now?: Way;
  /** It ran twice, or on values that have changed since, so the other version cannot catch up with it. */
  isStale: boolean;
  /** It could have stopped or delayed the old version, and the new one has not been through it. */
  isOwed: boolean;
  causes: SpecChange[];
}

/** One case, part of the way through both versions. */
export interface State extends Record<Which, Side> {
  facts: Facts;
  apart: ReadonlyMap<string, Apart>;
  /** The changes that have taken the versions different ways since they last stood at one step. */
  causes: SpecChange[];
  /** A guard of the new version has turned the case away where the old one let it pass. */
  isStopped: boolean;
  /** The new version has been stopped, or has left out a mutation. */
  doesLess: boolean;
  /** The new version has made a mutation in this case, or this item. */
  hasSent: boolean;
}

export function isStep(at: Side["at"] | undefined): at is Step {
  return typeof at === "object";
}

export function union<T>(...lists: (readonly T[])[]): T[] {
  const all = new Set<T>();
  for (const list of lists) for (const each of list) all.add(each);
  return [...all];
}

/** The map itself if it loses nothing, which is the usual case. */
export function keeping<V>(
  map: ReadonlyMap<string, V>,
  isKept: (key: string, value: V) => boolean,
): ReadonlyMap<string, V> {
  let kept: Map<string, V> | undefined;
  for (const [key, value] of map) {
    if (isKept(key, value)) continue;
    kept ??= new Map(map);
    kept.delete(key);
  }
  return kept ?? map;
}

export function isInside(step: Step, turn: Step): boolean {
  return loopsAround(step).some(({ uid }) => uid === turn.uid);
}

/** The changes that can make these sources differ because a step ran differently. */
export function causesApart({ apart }: State, sources: readonly string[]): SpecChange[] | undefined {
  const entries = sources.flatMap((source) => apart.get(source) ?? []);
  return entries.length > 0 ? union(...entries.map(({ causes }) => causes)) : undefined;
}

/** What a step's own fields are after it left this way, or before it has run. */
function fieldAfter(way: Way | undefined, field: string): Sample[] | undefined {
  if (field === "visits") return [way ? 1 : 0];
  if (field === "status") return [way ? (way === "done" ? "succeeded" : "failed") : null];
  if (way === undefined) return [field.includes(".") ? MISSING : null];
  return undefined;
}

const outputsAfter: Record<string, Sample[]> = {
  "test done output.passed": [true],
  "test failed output.passed": [false],
  "question done output.decision": ["approve"],
  "question rejected output.decision": ["reject"],
  "question timeout output.decision": ["timeout"],
};

/** Facts are about values that the versions share. Where they do not, the new version's may be anything. */
export function knownTo(which: Which, { apart }: State, taint: Taint): Known {
  return ({ term, sources }) => {
    const entry = sources.map((source) => apart.get(source)).find(Boolean);
    if (entry && !entry.isStale && !entry.step.repeats && term && "path" in term && term.path.length > 2) {
      const [way, field] = [entry[which], term.path.slice(2).join(".")];
      const samples = fieldAfter(way, field) ?? outputsAfter[`${entry.step.role} ${way} ${field}`];
      // A step whose expression failed has no output. That it stopped the old version there was an accident.
      if (samples)
        return which === "now" && way === "failed" && field.startsWith("output") ? [...samples, MISSING] : samples;
    }
    return which === "now" && (entry || taint.of(sources).length > 0) ? "anything" : undefined;
  };
}

/** The state once a step has a new result: what was known of the last one no longer holds. */
export function afterRunning(state: State, step: Step, solver: Solver): State {
  const changed = [
    step.uid,
    ...(step.role === "write" ? [MEMORY] : []),
    ...(step.start ? [step.start.uid, outputsOf(step)] : []),
  ];
  const isAffected = (sources: readonly string[] = []): boolean => sources.some((source) => changed.includes(source));
  const facts = keeping(state.facts, (subject) => !isAffected(solver.sources.get(subject)));
  const apart = new Map(state.apart);
  for (const [source, entry] of apart) {
    const isOutdated =
      source !== step.uid && (isAffected(entry.step.reads) || (step.start && isInside(entry.step, step)));
    if (isOutdated && source === entry.step.uid) apart.set(source, { ...entry, isStale: true });
  }
  return { ...state, facts, apart };
}
