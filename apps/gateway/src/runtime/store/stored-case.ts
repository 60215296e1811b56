import type { CaseState, Progress, Step } from "@loopgate/engine";
import type { Actor, CaseStatus, CaseTrigger, Json, JsonObject, Outcome, Quality, Rollout } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { msOf } from "../../platform/db/sql";
import type { LoadPlan } from "./load-plan";

/** A case as the gateway keeps it: the engine's state, and what the engine need not know. */
export interface StoredCase {
  readonly state: CaseState;
  readonly loopId: string;
  readonly startedBy: Actor | null;
  readonly retryOf: string | null;
  /** Its delivery's key, which it holds while it is open. */
  readonly key: string | null;
  /** Of the row; 0 before it is first written. */
  readonly version: number;
  /** When it is due to be scored. While judges are at it, the end of their lease. */
  readonly scoreAt: number | null;
  readonly scoreHolder: string | null;
  readonly quality: Quality | null;
  /** Known once it has been saved. */
  readonly loadPlan?: LoadPlan;
}

export interface CaseRow {
  id: string;
  loop_id: string;
  rollout: Rollout;
  inputs: JsonObject;
  trigger: CaseTrigger;
  started_by: Actor | null;
  retry_of: string | null;
  delivery_key: string | null;
  started_at: string;
  version: number;
  status: CaseStatus;
  progress: Progress;
  wake_at: string | null;
  spend_micros: number;
  outcome: Outcome | null;
  output: Json;
  ended_at: string | null;
  score_at: string | null;
  score_holder: string | null;
  load_steps: number[] | null;
  load_bytes: number | null;
  quality: Quality | null;
}

export interface CaseWithSteps {
  row: CaseRow;
  steps: Step[] | null;
}

/** SQL for the CaseWithSteps of the row `c`. */
export const CASE_WITH_STEPS = `json_build_object('row', c,
  'steps', (SELECT json_agg(data ORDER BY position) FROM steps WHERE case_id = c.id))`;

export function storedCaseOf({ row, steps }: CaseWithSteps): StoredCase {
  return {
    loopId: row.loop_id,
    startedBy: row.started_by,
    retryOf: row.retry_of,
    key: row.delivery_key,
    version: row.version,
    scoreAt: msOf(row.score_at),
    scoreHolder: row.score_holder,
    quality: row.quality,
    state: {
      id: row.id,
      status: row.status,
      rollout: row.rollout,
      inputs: row.inputs,
      trigger: row.trigger,
      startedAt: Date.parse(row.started_at),
      endedAt: msOf(row.ended_at),
      outcome: row.outcome,
      output: row.output,
      spendMicros: row.spend_micros,
      wakeAt: msOf(row.wake_at),
      steps: steps ?? [],
      progress: row.progress,
    },
  };
}

export function fixedColumns({ state, loopId, startedBy, retryOf, key }: StoredCase): Partial<CaseRow> {
  const { rollout, inputs, trigger, startedAt } = state;
  return {
    loop_id: loopId,
    rollout,
    inputs,
    trigger,
    started_by: startedBy,
    retry_of: retryOf,
    delivery_key: key,
    started_at: toInstant(startedAt),
  };
}

export function changingColumns({
  state,
  version,
  scoreAt,
  scoreHolder,
  quality,
  loadPlan,
}: StoredCase): Partial<CaseRow> {
  return {
    id: state.id,
    version,
    status: state.status,
    progress: state.progress,
    wake_at: toInstant(state.wakeAt),
    spend_micros: state.spendMicros,
    outcome: state.outcome,
    output: state.output,
    ended_at: toInstant(state.endedAt),
    score_at: toInstant(scoreAt),
    score_holder: scoreHolder,
    load_steps: loadPlan?.steps,
    load_bytes: loadPlan?.bytes,
    quality,
  };
}
