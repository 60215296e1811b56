import { formatInstant, isJsonObject, type Json, type JsonObject, type Scope } from "@loopgate/spec";
import type { Lane } from "./progress";
import type { CaseReader } from "./reader";
import type { CaseState, Step } from "./state";

const NEVER_VISITED = { output: null, status: null, error: null, visits: 0 };

interface LastVisit {
  id: string;
  position: number;
  visits: number;
}

/** The last finished visit of each node of a lane. It reads none of those steps, which may not be loaded. */
export function lastVisits(reader: CaseReader, lane: Lane): LastVisit[] {
  const nodes = reader.nodesOf(lane);
  return Object.entries(lane.visits).map(([index, [position, visits]]) => ({
    id: nodes[Number(index)]?.id ?? "",
    position,
    visits,
  }));
}

/** What a lane can see: its own last visits, and those of the lanes around it. */
export function visibleVisits(reader: CaseReader, lane: Lane): LastVisit[] {
  const outer = lane.within ? visibleVisits(reader, reader.lane(lane.within.lane)) : [];
  return [...outer, ...lastVisits(reader, lane)];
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

/** Looks a node up when it is read: filling in all of them for each step would be quadratic in a spec's size. */
function stepsScope(reader: CaseReader, lane: Lane): Scope["steps"] {
  const { places } = reader.plan;
  const read = (id: string | symbol): Scope["steps"][string] | undefined => {
    const place = typeof id === "string" ? places.get(id) : undefined;
    if (!place) return undefined;
    let own = lane;
    while (own.within && reader.nodesOf(own)[place.index] !== place.node) own = reader.lane(own.within.lane);
    const last = reader.nodesOf(own)[place.index] === place.node ? own.visits[place.index] : undefined;
    if (!last) return NEVER_VISITED;
    const [position, visits] = last;
    const step = reader.state.steps[position];
    if (!step) return unloadedScope(reader, position, visits);
    return { output: step.output, status: step.status, error: step.error, visits };
  };
  return new Proxy(Object.create(null), {
    get: (_none, id) => read(id),
    has: (_none, id) => read(id) !== undefined,
    ownKeys: () => [...places.keys()],
    getOwnPropertyDescriptor(_none, id) {
      const value = read(id);
      return value && { value, enumerable: true, configurable: true };
    },
  });
}

/** A template that only counts a node's visits does not need its step. */
function unloadedScope(reader: CaseReader, position: number, visits: number): Scope["steps"][string] {
  return {
    get output() {
      return reader.step(position).output;
    },
    get status() {
      return reader.step(position).status;
    },
    get error() {
      return reader.step(position).error;
    },
    visits,
  };
}

export function triggerScope({
  source,
  due_at,
  body = null,
  headers = {},
  query = {},
}: CaseState["trigger"]): JsonObject {
  return { source, due_at, body, headers, query };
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
