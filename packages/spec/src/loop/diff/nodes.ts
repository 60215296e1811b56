import type { Catalog } from "../catalog";
import { reachable } from "../flow";
import { describeNode, traitsOf } from "../nodes";
import { allNodes, type ProgramNode } from "../program";
import { alignNodes, movedNodes } from "./align";
import { addsPeople, changeOf, type SpecChange, type Widening } from "./change";
import { diffNodeFields, isMutation } from "./node-fields";

interface Side {
  nodes: ProgramNode[];
  path: string;
}

export function diffNodes(before: ProgramNode[], after: ProgramNode[], catalog: Catalog): SpecChange[] {
  const [wasUnguarded, isUnguarded] = [unguarded(before), unguarded(after)];
  const everyoneAsked = allNodes(before).flatMap(peopleOf);

  const wideningOfAdded = (node: ProgramNode): Widening => {
    if (isMutation(node, catalog)) return "effects";
    if (addsPeople(everyoneAsked, peopleOf(node))) return "audience";
    const isPaid = node.node === "invoke_action" && Boolean(catalog.actions.get(node.action)?.cost_usd);
    return isPaid || node.node === "model" ? "budget" : null;
  };

  const diffList = (old: Side, now: Side): SpecChange[] => {
    const origins = alignNodes(old.nodes, now.nodes);
    const moved = movedNodes(origins);
    const kept = new Set(origins.values());
    const changes: SpecChange[] = [];
    for (const [index, node] of old.nodes.entries()) {
      if (kept.has(index)) continue;
      const path = `${old.path}.nodes[${index}]`;
      const widens = node.node === "wait_human" || node.node === "deterministic_check" ? "autonomy" : null;
      changes.push(changeOf(path, written(node), undefined, `Removes the step “${describeNode(node)}”.`, widens));
      changes.push(...diffList(bodyOf(node, path), { nodes: [], path }));
    }
    for (const [index, node] of now.nodes.entries()) {
      const path = `${now.path}.nodes[${index}]`;
      const from = origins.get(index) ?? -1;
      const origin = old.nodes[from];
      const step = `“${describeNode(node)}”`;
      if (!origin)
        changes.push(changeOf(path, undefined, written(node), `Adds the step ${step}.`, wideningOfAdded(node)));
      else {
        if (isMutation(node, catalog) && isUnguarded.has(node) && !wasUnguarded.has(origin)) {
          const text = `${step} can now be reached without a question being approved first.`;
          changes.push({ path, kind: "changed", text, widens: "autonomy" });
        }
        if (moved.has(index)) {
          changes.push({
            path,
            kind: "changed",
            text: `${step} moves from place ${from + 1} to ${index + 1}.`,
            widens: null,
          });
        }
        changes.push(...diffNodeFields(origin, node, path, catalog));
      }
      changes.push(...diffList(bodyOf(origin, `${old.path}.nodes[${from}]`), bodyOf(node, path)));
    }
    return changes;
  };

  return diffList({ nodes: before, path: "spec" }, { nodes: after, path: "spec" });
}

/** The nodes that a case can arrive at with no question approved. It catches a reordering or a goto that skips one. */
function unguarded(list: ProgramNode[]): Set<ProgramNode> {
  const reached = [...reachable(list, ({ node }) => node === "wait_human")];
  return new Set(reached.flatMap((node) => (node.node === "for_each" ? [node, ...unguarded(node.nodes)] : [node])));
}

function bodyOf(node: ProgramNode | undefined, path: string): Side {
  return { nodes: node?.node === "for_each" ? node.nodes : [], path };
}

function peopleOf(node: ProgramNode): string[] {
  return [traitsOf(node).audience?.(node) ?? []].flat();
}

function written(node: ProgramNode): object {
  const { id, hasOwnId, ...fields } = node;
  return { ...(hasOwnId && { id }), ...fields, ...(node.node === "for_each" && { nodes: node.nodes.map(written) }) };
}
