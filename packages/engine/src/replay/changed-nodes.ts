import { canonicalJson, type Json, type Program, type ProgramNode, respaced } from "@loopgate/spec";
import { groupBy } from "../recording/group-by";

/** What a node says, apart from its id and the nodes inside it. */
export function ownFields(node: ProgramNode): Record<string, Json> {
  const fields = Object.entries(node).filter(([name]) => name !== "id" && name !== "hasOwnId" && name !== "nodes");
  return Object.fromEntries(fields) as Record<string, Json>;
}

/** Equal for values that differ only in how their expressions are spaced. */
export function signatureOf(value: Json): string {
  const plain = (inner: Json): unknown => {
    if (typeof inner === "string") return respaced(inner);
    if (typeof inner !== "object" || inner === null) return inner;
    if (Array.isArray(inner)) return inner.map(plain);
    return Object.fromEntries(Object.entries(inner).map(([key, field]) => [key, plain(field)]));
  };
  return canonicalJson(plain(value));
}

function signed(nodes: readonly ProgramNode[], depth = 0): { node: ProgramNode; signature: string }[] {
  return nodes.flatMap((node) => [
    { node, signature: `${depth} ${signatureOf(ownFields(node))}` },
    ...(node.node === "for_each" ? signed(node.nodes, depth + 1) : []),
  ]);
}

/** The nodes of each program that the other lacks, or has in another place among those that both have. */
export function changedNodes(base: Program, revision: Program): { before: ProgramNode[]; after: ProgramNode[] } {
  const [before, after] = [signed(base.nodes), signed(revision.nodes)];
  const shared = (own: typeof before, others: typeof before): typeof before => {
    const left = groupBy(others, ({ signature }) => signature);
    return own.filter(({ signature }) => left.get(signature)?.pop());
  };
  const changed = (own: typeof before, others: typeof before): ProgramNode[] => {
    const theirs = shared(others, own);
    const kept = new Set(shared(own, others).filter(({ signature }, at) => theirs[at]?.signature === signature));
    return own.filter((each) => !kept.has(each)).map(({ node }) => node);
  };
  return { before: changed(before, after), after: changed(after, before) };
}
