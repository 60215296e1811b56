import type { CaseView, ListedCase, StepView } from "@loopgate/spec";
import { type Columns, details, localTime, table } from "../terminal/layout";

export const caseColumns: Columns<ListedCase> = {
  id: (listed) => listed.case_id,
  loop: (listed) => listed.loop_name,
  status: (listed) => listed.status,
  rollout: (listed) => listed.rollout,
  started: (listed) => localTime(listed.started_at),
  outcome: (listed) => listed.outcome?.reason,
};

function resultOf({ status, error, card_id, args, output }: StepView): unknown {
  if (error) return `${error.code}: ${error.message}`;
  if (status === "waiting" && card_id) return `card ${card_id}`;
  return status === "held" || status === "waiting" ? args : output;
}

export function describeSteps(steps: StepView[]): string {
  return table(steps, {
    step: ({ id, index }) => (index === undefined ? id : `${id}[${index}]`),
    does: (step) => step.action ?? step.tool ?? step.node,
    status: ({ status, mandate }) => (status === "held" && mandate ? `held, would ${mandate.verdict}` : status),
    result: resultOf,
  });
}

export function describeCase(shown: CaseView): string[] {
  const facts = details({
    Case: shown.case_id,
    Loop: `${shown.loop_name} (${shown.loop_id})`,
    Status: `${shown.status}, ${shown.rollout}`,
    Outcome: shown.outcome && `${shown.outcome.reason} (${shown.outcome.code})`,
    Started: `${localTime(shown.started_at)}, ${shown.trigger.source}`,
    Ended: localTime(shown.ended_at),
    Spend: shown.spend_usd ? `$${shown.spend_usd}` : null,
    Quality: shown.quality && (shown.quality.passed ? "passed" : "failed"),
    Inputs: Object.keys(shown.inputs).length > 0 ? shown.inputs : null,
    Output: shown.output,
  });
  return [facts, "", describeSteps(shown.steps)];
}
