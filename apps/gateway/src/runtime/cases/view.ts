import { stepView } from "@loopgate/engine";
import { type CaseView, toUsd } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { StoredCase } from "../store/stored-case";

export function caseView({ state, loopId, startedBy, retryOf, quality }: StoredCase, loopName: string): CaseView {
  return {
    case_id: state.id,
    loop_id: loopId,
    loop_name: loopName,
    status: state.status,
    rollout: state.rollout,
    inputs: state.inputs,
    trigger: state.trigger,
    outcome: state.outcome,
    output: state.output,
    spend_usd: toUsd(state.spendMicros),
    quality,
    started_by: startedBy,
    retry_of: retryOf,
    started_at: toInstant(state.startedAt),
    ended_at: toInstant(state.endedAt),
    steps: state.steps.map(stepView),
  };
}
