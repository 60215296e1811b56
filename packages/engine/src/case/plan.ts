import type { Json } from "@loopgate/spec";
import {
  allNodes,
  durationMs,
  nodeFields,
  type Program,
  type ProgramNode,
  stepOutputsNeeded,
  stepsNeeded,
  toMicros,
} from "@loopgate/spec";

/** A node, with where it stands and whose outputs its templates read. */
export interface Place {
  node: ProgramNode;
  /** In its own list of nodes. */
  index: number;
  whenNeeds: string[];
  needs: string[];
}

/** What can be worked out once for a program and shared by all its cases. */
export interface Plan {
  places: ReadonlyMap<string, Place>;
  /** The ids of the nodes whose steps some template reads. `"*"` stands for any. */
  named: ReadonlySet<string>;
  wallClockMs: number;
  maxSpendMicros: number;
  maxDailySpendMicros: number;
}

const plans = new WeakMap<Program, Plan>();

export function planOf(program: Program): Plan {
  let plan = plans.get(program);
  if (!plan) {
    plan = makePlan(program);
    plans.set(program, plan);
  }
  return plan;
}

function makePlan({ nodes, budget, quality }: Program): Plan {
  const lists = [nodes, ...allNodes(nodes).flatMap((node) => (node.node === "for_each" ? [node.nodes] : []))];
  const places = lists.flatMap((list) =>
    list.map((node, index) => ({ node, index, whenNeeds: stepOutputsNeeded(node.when ?? null), needs: needsOf(node) })),
  );
  return {
    places: new Map(places.map((place) => [place.node.id, place])),
    named: new Set(
      stepsNeeded([
        ...places.flatMap(({ node }) => templatesOf(node)),
        ...quality.rubrics.map((rubric) => ("assert" in rubric ? rubric.assert : null)),
      ]),
    ),
    wallClockMs: durationMs(budget.max_wall_clock),
    maxSpendMicros: toMicros(budget.max_spend_usd),
    maxDailySpendMicros: toMicros(budget.max_daily_spend_usd ?? Number.POSITIVE_INFINITY),
  };
}

function templatesOf(node: ProgramNode): Json[] {
  return nodeFields(node).flatMap(({ holds, value = null }) => (holds ? [value] : []));
}

function needsOf(node: ProgramNode): string[] {
  return nodeFields(node).flatMap(({ name, holds, onlyIfHeld, value = null }) => {
    if (!holds || onlyIfHeld || name === "when") return [];
    const ids = stepOutputsNeeded(value);
    // A route is taken after its step, so there the node's own id means this very visit.
    return holds === "route" ? ids.filter((id) => id !== node.id) : ids;
  });
}
