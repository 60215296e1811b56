import { canonicalJson } from "../../json";
import type { ProgramNode } from "../program";

const SAME_ID = 1_000;
const SAME_CONTENT = 100;

interface Described {
  node: ProgramNode;
  index: number;
  fields: Set<string>;
}

function describe(node: ProgramNode, index: number): Described {
  const entries = Object.entries(node).filter(([key]) => !["id", "hasOwnId", "node", "nodes"].includes(key));
  return { node, index, fields: new Set(entries.map(canonicalJson)) };
}

/** How likely it is that one node became the other. Zero if it cannot have. */
function likeness({ node: old, fields: oldFields }: Described, { node, fields }: Described): number {
  if (old.node !== node.node) return 0;
  if (old.hasOwnId && node.hasOwnId && old.id === node.id) return SAME_ID;
  if (old.node === "invoke_action" && node.node === "invoke_action" && old.action !== node.action) return 0;
  const shared = [...fields].filter((field) => oldFields.has(field)).length;
  if (shared === fields.size && shared === oldFields.size) return SAME_CONTENT;
  return old.hasOwnId && node.hasOwnId ? 0 : 1 + shared;
}

/** For the index of each node that stayed, its index before. The surest pairs are made first. */
export function alignNodes(before: readonly ProgramNode[], after: readonly ProgramNode[]): Map<number, number> {
  const olds = before.map(describe);
  const pairs = after
    .map(describe)
    .flatMap((now) => olds.map((old) => ({ from: old.index, to: now.index, score: likeness(old, now) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const origins = new Map<number, number>();
  const taken = new Set<number>();
  for (const { from, to } of pairs) {
    if (origins.has(to) || taken.has(from)) continue;
    origins.set(to, from);
    taken.add(from);
  }
  return origins;
}

/** The fewest nodes, by their new index, whose moving explains the new order. */
export function movedNodes(origins: ReadonlyMap<number, number>): Set<number> {
  const pairs = [...origins].sort(([a], [b]) => a - b);
  const longest = (runs: { kept: number[] }[]): number[] =>
    runs.reduce((best: number[], { kept }) => (kept.length > best.length ? kept : best), []);
  const runs: { from: number; kept: number[] }[] = [];
  for (const [to, from] of pairs) runs.push({ from, kept: [...longest(runs.filter((run) => run.from < from)), to] });
  const inOrder = new Set(longest(runs));
  return new Set([...origins.keys()].filter((to) => !inOrder.has(to)));
}
