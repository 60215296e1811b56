import { type CaseStatus, formatInstant, type Outcome, type StepError } from "@loopgate/spec";
import { type Audience, closeCard, openCard } from "./cards";
import { isMutation } from "./reader";
import type { Turn } from "./turn";

const OUTCOME_UNKNOWN: StepError = {
  code: "outcome_unknown",
  message: "The case ended before the outcome of this call was known. It may have arrived.",
};

export function endCase(turn: Turn, status: CaseStatus, outcome: Outcome): void {
  interruptSteps(turn);
  Object.assign(turn.state, { status, outcome, endedAt: turn.world.now, wakeAt: null });
  // The case's own lane stays, since rubrics read its visits.
  turn.progress.lanes = turn.progress.lanes.filter((lane) => !lane.within);
  turn.progress.queue = [];
  turn.touch();
}

function interruptSteps(turn: Turn): void {
  for (const position of turn.openSteps()) {
    const step = turn.step(position);
    const { phase, unsure, lost = [] } = turn.memo(position);
    const inMidCall = phase === "under_way" || phase === "pending";
    if (phase === "card") closeCard(turn, position, turn.isOutOfTime ? "expired" : "withdrawn");
    if (phase === "ready" || inMidCall) turn.commands.push({ type: "call_over", step: position });
    if (inMidCall) {
      turn.update(position, {}, { lost: [...lost, step.attempts], unsure: isMutation(step) });
    }
    const error = inMidCall || unsure ? OUTCOME_UNKNOWN : null;
    turn.update(
      position,
      { status: "cancelled", error, ended_at: formatInstant(turn.world.now) },
      { phase: undefined, deadline: undefined },
    );
  }
}

export function escalate(turn: Turn, outcome: Outcome, audience?: Audience): void {
  const { escalation } = turn.program;
  if (turn.world.openEscalations >= escalation.max_open) {
    endCase(turn, "failed", { code: "escalations_full", reason: outcome.reason });
    return;
  }
  endCase(turn, "escalated", outcome);
  openCard(turn, { kind: "escalation", question: outcome.reason, audience: audience ?? escalation.to });
}

/** The outcome's code is the name of the budget. */
export function exhaust(turn: Turn, outcome: Outcome): void {
  if (turn.program.escalation.on_budget_exhausted === "escalate") escalate(turn, outcome);
  else endCase(turn, "failed", outcome);
}

export function runOutOfTime(turn: Turn): void {
  noteCut(turn);
  const reason = `The case ran for its whole max_wall_clock of ${turn.program.budget.max_wall_clock.trim()}.`;
  exhaust(turn, { code: "max_wall_clock", reason });
}

export function cancel(turn: Turn, reason: string): void {
  noteCut(turn);
  endCase(turn, "cancelled", { code: "cancelled", reason });
}

function noteCut({ progress }: Turn): void {
  if (progress.queue.length > 0) progress.cutShort = true;
}
