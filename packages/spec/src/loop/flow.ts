import { traitsOf } from "./nodes";

type RouteField = "then" | "on_fail" | "on_timeout" | "on_reject";

/** As much of a node as decides where a case goes next. */
export type FlowNode = { id: string; node?: string; when?: string | boolean } & { [field in RouteField]?: object };

/** The nodes of one list that a case can arrive at. It never gets past the success of a node that `blocks`. */
export function reachable<T extends FlowNode>(nodes: readonly T[], blocks: (node: T) => boolean = () => false): Set<T> {
  const reached = new Set(nodes.slice(0, 1));
  for (const node of reached) {
    const routes: (object | undefined)[] = [node.on_fail, node.on_timeout, node.on_reject];
    if (node.when !== undefined && node.when !== true) routes.push({ continue: true });
    if (!traitsOf(node).ends && !blocks(node)) routes.push(node.then ?? { continue: true });
    for (const route of routes) {
      if (!route) continue;
      const next = "continue" in route ? nodes[nodes.indexOf(node) + 1] : undefined;
      const target = "goto" in route ? nodes.find(({ id }) => id === route.goto) : next;
      if (target) reached.add(target);
    }
  }
  return reached;
}
