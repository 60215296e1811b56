import type { Program } from "@loopgate/spec";
import { CaseReader } from "./reader";
import { lastVisits } from "./scope";
import type { CaseState, Step } from "./state";
import { requireSteps } from "./state";

/** The steps from a position on, for work that reads a case's past. */
export function stepsFrom(state: CaseState, from: number): readonly Step[] {
  requireSteps(
    state,
    Array.from({ length: state.steps.length - from }, (_none, index) => from + index),
  );
  return state.steps.slice(from);
}

/** The positions of the steps that every transition reads: those that the case is at. */
export function currentSteps({ progress }: CaseState): number[] {
  return progress.lanes.flatMap((lane) => lane.step ?? []);
}

/** The positions of the steps that a template may yet read: the last visits of the nodes that templates name. */
export function namedSteps(program: Program, state: CaseState): number[] {
  const reader = new CaseReader(program, state);
  const { named } = reader.plan;
  return state.progress.lanes.flatMap((lane) =>
    lastVisits(reader, lane).flatMap(({ id, position }) => (named.has(id) || named.has("*") ? position : [])),
  );
}
