import type { CaseState, Step } from "@loopgate/engine";
import { currentSteps, namedSteps, sizeOf } from "@loopgate/engine";
import type { Program } from "@loopgate/spec";

/** What the next transition of a case should load. It is worked out at each save, and stored with the case. */
export interface LoadPlan {
  /** In order. Null for all of them. */
  steps: number[] | null;
  /** About how much JSON that is, with the case's own row. */
  bytes: number;
}

// A small case is loaded whole, which is the quickest way.
const SMALL_CASE = { steps: 64, bytes: 64 * 1024 };
// A larger step is loaded only when a template comes to read it.
const SMALL_STEP_BYTES = 16 * 1024;
/** What a step holds beside its args and output. */
const STEP_BYTES = 400;

/** SQL for the size of the case `c` with all its steps. It reads no step. A case from 0.1.0 has no `load_bytes`. */
export const WHOLE_BYTES = `(coalesce(c.load_bytes, octet_length(c.inputs::text) + octet_length(c.trigger::text) + octet_length(c.progress::text))
  + CASE WHEN c.load_bytes IS NOT NULL AND c.load_steps IS NULL THEN 0 ELSE (c.progress ->> 'bytes')::int
    + ${STEP_BYTES} * (SELECT coalesce(max(position), 0) FROM steps WHERE case_id = c.id) END)`;

/** A small case has no holes among its steps. */
export function isSmall({ steps, progress }: CaseState): boolean {
  return steps.length <= SMALL_CASE.steps && progress.bytes <= SMALL_CASE.bytes;
}

export function loadPlanOf(program: Program, state: CaseState): LoadPlan {
  const { steps, progress, inputs, trigger, outcome, output } = state;
  const own = sizeOf(inputs) + sizeOf(trigger) + sizeOf(outcome) + sizeOf(output) + sizeOf(progress.reusable);
  if (isSmall(state)) {
    return { steps: null, bytes: own + progress.bytes + STEP_BYTES * steps.length };
  }
  const bytesOf = (position: number): number =>
    STEP_BYTES + sizeOf(steps[position]?.args) + sizeOf(steps[position]?.output);
  const likely = namedSteps(program, state).filter(
    (position) => steps[position] && bytesOf(position) <= SMALL_STEP_BYTES,
  );
  const positions = [...new Set([...currentSteps(state), ...likely])].sort((a, b) => a - b);
  return { steps: positions, bytes: positions.reduce((sum, position) => sum + bytesOf(position), own) };
}

/** A case's steps with holes, but for those that are given. */
export function sparseSteps(count: number, given: Iterable<[position: number, step: Step | undefined]>): Step[] {
  const steps = new Array<Step>(count);
  for (const [position, step] of given) if (step) steps[position] = step;
  return steps;
}
