import type { Program } from "@loopgate/spec";
import { type Plan, planOf } from "../case/plan";
import { isMutation } from "../case/reader";
import type { CaseState, Step } from "../case/state";
import type { Entry, Mutation, Recording, ReplaySide } from "./format";
import { subjectOf } from "./match";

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
    trigger: state.trigger,
    limits: {
      wallClockMs: plan.wallClockMs,
      spendMicros: plan.maxSpendMicros,
      dailySpendMicros: Number.isFinite(plan.maxDailySpendMicros) ? plan.maxDailySpendMicros : null,
      openEscalations: program.escalation.max_open,
    },
    entries: state.steps.filter((step) => step.memo?.outside).map((step) => entryOf(plan, step)),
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
  const facts = { order, mutation, gated, approval, unsure, rehearsed, reused, model, costMicros, neededMicros };
  return {
    ...subjectOf(plan, step),
    exit,
    output: step.output,
    error: exit === "done" || exit === "held" ? null : step.error,
    tookMs: Date.parse(step.ended_at ?? step.started_at) - Date.parse(step.started_at),
    ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value)),
  };
}

/** The positions of the mutations that a case intended, in program order: how items interleaved is chance. */
export function intendedMutations(steps: readonly Step[]): number[] {
  const pathOf = (position: number): number[] => {
    const { parent, index = 0 } = steps[position] ?? {};
    return parent === undefined ? [position] : [...pathOf(parent), index, position];
  };
  const paths = steps.flatMap((step, position) =>
    isMutation(step) && (step.memo?.outside || step.memo?.exit === "held")
      ? [{ position, path: pathOf(position) }]
      : [],
  );
  return paths.sort((a, b) => comparePaths(a.path, b.path)).map(({ position }) => position);
}

function comparePaths(a: number[], b: number[]): number {
  const fork = a.findIndex((part, depth) => part !== b[depth]);
  return (a[fork] ?? 0) - (b[fork] ?? 0);
}

export function mutationOf({ action = "", args, memo }: Step, isHeld = memo?.exit === "held"): Mutation {
  const how = memo?.asked ? "asked" : "unasked";
  return { action, args: memo?.intended ?? args, how: isHeld ? "held" : how };
}

export function sideOf({ status, outcome, steps }: CaseState): ReplaySide {
  return {
    status,
    outcome,
    mutations: intendedMutations(steps).flatMap((position) => (steps[position] ? [mutationOf(steps[position])] : [])),
    steps: steps.map(({ id, node, status }) => ({ id, node, status })),
  };
}
