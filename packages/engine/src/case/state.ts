import type { CaseStatus, CaseTrigger, Json, JsonObject, Outcome, Rollout, StepView } from "@loopgate/spec";
import type { Progress, StepMemo } from "./progress";

/** One visit to one node. Its position in `steps` never changes, and is how events and commands name it. */
export interface Step extends StepView {
  memo?: StepMemo;
}

/**
 * A case. Instants are epoch milliseconds. A transition never mutates the state it is given, and keeps the
 * identity of every step that it does not change: the store writes only the steps that differ by reference.
 */
export interface CaseState {
  id: string;
  status: CaseStatus;
  /** The loop's rollout when the case started. */
  rollout: Rollout;
  inputs: JsonObject;
  trigger: CaseTrigger;
  startedAt: number;
  endedAt: number | null;
  outcome: Outcome | null;
  output: Json;
  /** Settled spend, plus the reservations that still stand. */
  spendMicros: number;
  /** When it next needs a `tick`: its earliest deadline, or now if it has more to run. Null once it has ended. */
  wakeAt: number | null;
  /** A caller may leave holes for any but its `currentSteps`. Whatever reads a hole throws MissingSteps. */
  steps: readonly Step[];
  progress: Progress;
}

export function stepView({ memo, ...view }: Step): StepView {
  return memo?.phase === "halted" ? { ...view, halted: true } : view;
}

/** A transition needs steps that its caller left out of the state. The caller loads them, and asks again. */
export class MissingSteps extends Error {
  constructor(
    readonly caseId: string,
    readonly positions: number[],
  ) {
    super("The case needs steps that are not loaded.");
  }
}

/** Asks for all that are missing at once, which spares the caller a load for each. */
export function requireSteps({ id, steps }: CaseState, positions: number[]): void {
  const missing = positions.filter((position) => !steps[position]);
  if (missing.length > 0) throw new MissingSteps(id, missing);
}
