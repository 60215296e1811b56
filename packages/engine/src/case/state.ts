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
  steps: readonly Step[];
  progress: Progress;
}

export function stepView({ memo: _memo, ...view }: Step): StepView {
  return view;
}
