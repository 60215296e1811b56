import type { Program } from "@loopgate/spec";
import { stepsFrom } from "../case/partial";
import { type Plan, planOf } from "../case/plan";
import { isMutation } from "../case/reader";
import type { CaseState, Step } from "../case/state";
import { ticksOf } from "../nodes/pick";
import type { Entry, Mutation, Recording, ReplaySide } from "./format";
import { emptiedFields, subjectOf } from "./match";
import { intendedMutations } from "./mutations";

export function recordingOf(program: Program, state: CaseState): Recording {
  const plan = planOf(program);
  const { id, rollout, startedAt, endedAt, progress } = state;
  return {
    format: 1,
    case: {
      id,
      rollout,
      startedAt,
      previousStartedAt: progress.previousStartedAt,
      byAgent: progress.byAgent,
      starter: progress.starter,
    },
    inputs: state.inputs,
    ...(progress.given && { given: progress.given }),
    trigger: state.trigger,
    limits: {
      wallClockMs: plan.wallClockMs,
      spendMicros: plan.maxSpendMicros,
      dailySpendMicros: Number.isFinite(plan.maxDailySpendMicros) ? plan.maxDailySpendMicros : null,
      openEscalations: program.escalation.max_open,
    },
    entries: stepsFrom(state, 0)
      .filter((step) => step.memo?.outside)
      .map((step) => entryOf(plan, step)),
    unreached: progress.reusable ?? [],
    cutShort: progress.cutShort ?? false,
    ranOutOfTime: endedAt !== null && endedAt >= startedAt + plan.wallClockMs,
    result: sideOf(state),
  };
}

function entryOf(plan: Plan, step: Step): Entry {
  const { exit = null, order, gated, approval, unsure, rehearsed, costMicros, neededMicros } = step.memo ?? {};
  const { reused, model } = step;
  const mutation = isMutation(step);
  // The card that asked again was never answered.
  const askAgain = exit === null && !approval && step.memo?.earlier !== undefined;
  const mandated = step.mandate !== undefined || step.error?.code === "outside_mandate";
  const facts = {
    mandated,
    askAgain,
    emptied: emptiedFields(step),
    ticks: exit === "done" && ticksOf(step),
    order,
    mutation,
    chosen: step.tool !== undefined,
    gated,
    approval,
    unsure,
    rehearsed,
    reused,
    model,
    costMicros,
    neededMicros,
  };
  return {
    ...subjectOf(plan, step),
    exit,
    output: step.output,
    error: exit === "done" || exit === "held" ? null : step.error,
    tookMs: step.memo?.tookMs ?? Date.parse(step.ended_at ?? step.started_at) - Date.parse(step.started_at),
    ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value)),
  };
}

export function sideOf(
  { status, outcome, steps }: CaseState,
  mutations: Mutation[] = intendedMutations(steps).map(({ mutation }) => mutation),
): ReplaySide {
  return { status, outcome, mutations, steps: steps.map(({ id, node, status }) => ({ id, node, status })) };
}
