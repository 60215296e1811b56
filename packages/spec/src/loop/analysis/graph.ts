import { actionTraitsOf } from "../built-ins/index";
import type { Catalog } from "../catalog";
import { nodeFields, type Route, traitsOf } from "../nodes";
import type { Ending, Way } from "../nodes/descriptor";
import type { ProgramNode } from "../program";

/** What a node is to a reviewer. A `write` puts something in memory, and a `local` node only has an output. */
export type Role = "mutation" | "read" | "write" | "question" | "delay" | "test" | "end" | "loop" | "local";

/** A place where a case can stand. A for_each has two: the node, and after its nodes the turn to the next item. */
export interface Point {
  /** In document order. */
  index: number;
  node: ProgramNode;
  path: string;
  role: Role;
  /** The outside actions that it can call. */
  actions: string[];
  /** For a turn: the point of its for_each. */
  start?: this;
  /** The turn of the innermost for_each around it. */
  loop?: this;
  /** Where a case goes for each way in which it can leave. */
  next: Map<Way, this | Ending>;
  /** Where it goes with no route. */
  after: this | Ending;
  /** A goto can bring a case back to it, within one item. */
  repeats: boolean;
}

const unrouted: Partial<Record<Way, Ending>> = { failed: "failed", rejected: "rejected", timeout: "escalated" };

export function isMemory(action: string): boolean {
  return actionTraitsOf(action).memory !== undefined;
}

function roleOf(node: ProgramNode, catalog: Catalog): Role {
  const { calls, modelRole, ends, audience, waits, test } = traitsOf(node);
  const actions = calls?.(node).map(({ action }) => action) ?? [];
  if (actions.some((action) => !isMemory(action) && catalog.actions.get(action)?.effect !== "read_only"))
    return "mutation";
  if (modelRole || !actions.every(isMemory)) return "read";
  if (actions.some((action) => actionTraitsOf(action).memory !== "reads")) return "write";
  if ("nodes" in node) return "loop";
  if (ends) return "end";
  if (audience) return "question";
  return waits ? "delay" : test ? "test" : "local";
}

export function graphOf(nodes: readonly ProgramNode[], catalog: Catalog): Point[] {
  const points: Point[] = [];
  const make = (node: ProgramNode, path: string, loop: Point | undefined): Point => {
    const role = roleOf(node, catalog);
    const actions = (traitsOf(node).calls?.(node) ?? []).flatMap(({ action }) => (isMemory(action) ? [] : action));
    return { index: 0, node, path, role, actions, loop, next: new Map(), after: "completed", repeats: false };
  };
  const add = (point: Point): void => {
    point.index = points.push(point) - 1;
  };

  const addList = (list: readonly ProgramNode[], path: string, loop?: Point): Point[] => {
    const own = list.map((node, index) => make(node, `${path}.nodes[${index}]`, loop));
    for (const [index, point] of own.entries()) {
      add(point);
      point.after = own[index + 1] ?? loop ?? "completed";
      connect(point, own);
      if (!("nodes" in point.node)) continue;
      const turn: Point = { ...make(point.node, point.path, loop), start: point, after: point.after };
      const [first = turn] = addList(point.node.nodes, point.path, turn);
      add(turn);
      turn.next.set("done", point.next.get("done") ?? point.after).set("item", first);
      if (point.next.has("done")) point.next.set("done", turn);
    }
    return own;
  };
  addList(nodes, "spec");

  // Only what a goto jumps back over can repeat.
  const jumpedOver = new Set(
    points.flatMap((point) =>
      successorsOf(point).flatMap((next) =>
        next.loop === point.loop ? points.slice(next.index, point.index + 1) : [],
      ),
    ),
  );
  for (const point of jumpedOver) point.repeats = canReturn(point.start ?? point, (other) => other === point.loop);
  return points;
}

function connect(point: Point, siblings: Point[]): void {
  const { node, next, after, loop } = point;
  const follow = (route: Route): Point | Ending => {
    if ("goto" in route) return siblings.find((each) => each.node.id === route.goto) ?? "failed";
    if ("complete" in route) return loop ?? "completed";
    return "continue" in route ? after : "fail" in route ? "failed" : "escalated";
  };
  if (node.when !== undefined && node.when !== true) next.set("skipped", after);
  if (node.when === false) return;
  next.set("done", after).set("failed", "failed");
  for (const { holds, way, value } of nodeFields(node)) {
    if (holds === "route" && way) next.set(way, value ? follow(value as Route) : (unrouted[way] ?? after));
  }
  const ending = traitsOf(node).ends?.(node);
  if (ending) next.set("done", ending);
}

export function successorsOf<P extends Point>(point: P): P[] {
  return [...point.next.values()].filter((next) => typeof next !== "string");
}

/** These points and all that a case can come to from them, without going through one that `blocks`. */
export function reachedFrom<P extends Point>(points: P[], blocks?: (point: P) => boolean): Set<P> {
  const reached = new Set(points);
  for (const point of reached) {
    if (blocks?.(point)) continue;
    for (const next of point.next.values()) if (typeof next !== "string") reached.add(next);
  }
  return reached;
}

export function canReturn<P extends Point>(point: P, blocks: (point: P) => boolean): boolean {
  return reachedFrom(successorsOf(point), blocks).has(point);
}

/** The turns of the loops around a point, innermost first. */
export function loopsAround<P extends Point>({ loop }: P): P[] {
  return loop ? [loop, ...loopsAround(loop)] : [];
}
