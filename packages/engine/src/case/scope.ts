import { formatInstant, isJsonObject, type Json, type JsonObject, type Scope } from "@loopgate/spec";
import type { Lane } from "./progress";
import type { CaseReader } from "./reader";
import type { CaseState, Step } from "./state";

const NEVER_VISITED = { output: null, status: null, error: null, visits: 0 };

/** The last finished visit of each node that a lane can see: its own, and those of the lanes around it. */
export function visibleSteps(reader: CaseReader, lane: Lane): { step: Step; visits: number }[] {
  const outer = lane.within ? visibleSteps(reader, reader.lane(lane.within.lane)) : [];
  for (const [position, visits] of Object.values(lane.visits)) outer.push({ step: reader.step(position), visits });
  return outer;
}

export function scopeOf(reader: CaseReader, lane: Lane): Scope {
  const { state } = reader;
  let steps: Scope["steps"] | undefined;
  const scope: Scope = {
    inputs: state.inputs,
    trigger: triggerScope(state.trigger),
    case: caseScope(state, state.startedAt, state.progress.previousStartedAt),
    // Most fields hold no template, so this is made only when one is evaluated.
    get steps() {
      steps ??= stepsScope(reader, lane);
      return steps;
    },
  };
  if (lane.within) {
    scope.index = lane.within.index;
    scope.item = itemsOf(reader.step(lane.within.step))[lane.within.index] ?? null;
  }
  return scope;
}

function stepsScope(reader: CaseReader, lane: Lane): Scope["steps"] {
  const steps: Scope["steps"] = Object.create(null);
  for (const id of reader.plan.places.keys()) steps[id] = NEVER_VISITED;
  for (const { step, visits } of visibleSteps(reader, lane)) {
    steps[step.id] = { output: step.output, status: step.status, error: step.error, visits };
  }
  return steps;
}

export function triggerScope({ source, due_at, body = null, headers = {} }: CaseState["trigger"]): JsonObject {
  return { source, due_at, body, headers };
}

export function caseScope(
  { id, rollout }: { id: string; rollout: string },
  startedAt: number,
  previousStartedAt: number | null,
): JsonObject {
  return {
    id,
    rollout,
    started_at: formatInstant(startedAt),
    previous_started_at: previousStartedAt === null ? null : formatInstant(previousStartedAt),
  };
}

export function argsOf(step: Step): JsonObject {
  return isJsonObject(step.args) ? step.args : {};
}

export function itemsOf(forEach: Step): Json[] {
  const { items } = argsOf(forEach);
  return Array.isArray(items) ? items : [];
}
