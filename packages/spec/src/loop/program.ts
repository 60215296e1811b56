import type { NodeKind, SpecNode } from "./nodes";
import type { Spec } from "./spec";

type Written<K extends NodeKind> = Extract<SpecNode, { node: K }>;

/** A node with its id, written or default. */
export type ProgramNode<K extends NodeKind = NodeKind> = K extends "for_each"
  ? Omit<Written<K>, "nodes"> & { id: string; hasOwnId: boolean; nodes: ProgramNode[] }
  : Written<K> & { id: string; hasOwnId: boolean };

/** A spec in which every node has an id: what the engine runs and the portal draws. */
export type Program = Omit<Spec, "nodes"> & { nodes: ProgramNode[] };

/** What a field means when the author leaves it out. */
export const specDefaults = {
  audience: "owner",
  approvals: 1,
  callTimeout: "30s",
  maxAttempts: 3,
  retryBackoff: "1s",
  modelRole: "fast",
  judgeRole: "review",
  maxOutputTokens: 1024,
  maxTurns: 10,
  maxCalls: 20,
  concurrency: 1,
  maxItems: 100,
  maxBackoff: "1h",
  verify: "token",
  timezone: "UTC",
} as const;

/** Default ids are `n1`, `n2`, … by position in the document, nested nodes included. */
export function toProgram(spec: Spec): Program {
  let position = 0;
  const identify = (node: SpecNode): ProgramNode => {
    position += 1;
    const identity = { id: node.id ?? `n${position}`, hasOwnId: node.id !== undefined };
    return node.node === "for_each"
      ? { ...node, ...identity, nodes: node.nodes.map(identify) }
      : { ...node, ...identity };
  };
  return { ...spec, nodes: spec.nodes.map(identify) };
}

/** Every node in document order, nested ones included. */
export function allNodes(nodes: readonly ProgramNode[]): ProgramNode[] {
  return nodes.flatMap((node) => (node.node === "for_each" ? [node, ...allNodes(node.nodes)] : [node]));
}
