import { canonicalJson } from "../../json";
import { keyOf, resolve, termOf } from "../analysis/terms";
import { nodeFields, traitsOf } from "../nodes";
import type { ProgramNode } from "../program";

/**
 * Pairs the things of two lists that share a key, in order, trying the surest key first. For the index of each thing
 * that stayed, it gives its index before. A wrong pair can only make a diff more cautious, never less.
 */
export function align<T>(
  before: readonly T[],
  after: readonly T[],
  keysOf: (thing: T) => (string | false)[],
): Map<number, number> {
  const [oldKeys, newKeys] = [before.map(keysOf), after.map(keysOf)];
  const origins = new Map<number, number>();
  const taken = new Set<number>();
  for (const round of newKeys[0]?.keys() ?? []) {
    const waiting = new Map<string | false | undefined, number[]>();
    for (const [from, keys] of oldKeys.entries()) {
      if (keys[round] && !taken.has(from) && !waiting.get(keys[round])?.push(from)) waiting.set(keys[round], [from]);
    }
    for (const [to, keys] of newKeys.entries()) {
      const from = origins.has(to) ? undefined : waiting.get(keys[round])?.shift();
      if (from === undefined) continue;
      origins.set(to, from);
      taken.add(from);
    }
  }
  return origins;
}

/** The ids in a node's content are left out, since they may be renamed. */
export function keysOfNode(node: ProgramNode): (string | false)[] {
  // An agent with other tools is still that agent, and the change to its tools widens.
  const calls = (traitsOf(node).calls?.(node) ?? []).filter(({ chosenUpTo }) => !chosenUpTo);
  const kind = [node.node, ...calls.map(({ action }) => action)].join(" ");
  const fields = nodeFields(node).filter(({ value, holds }) => value !== undefined && holds !== "route");
  const contents = fields.map(({ name, holds, value = null }) => {
    const term = holds ? termOf(value) : { value: canonicalJson(value) };
    return `${name}: ${keyOf(resolve(term, (path) => ({ key: String(path.toSpliced(1, Number(path[0] === "steps"))), sources: [] })))}`;
  });
  const named = node.hasOwnId && `${kind} ${node.id}`;
  const whole = `${kind} ${contents}`;
  const unconditional = `${kind} ${contents.filter((content) => !content.startsWith("when:"))}`;
  return [named && `${named} ${whole}`, named, whole, unconditional, whole.replace(/\d+/g, "#"), kind];
}

/** The fewest things, by their new index, whose moving explains the new order. */
export function movedOf(origins: ReadonlyMap<number, number>): Set<number> {
  interface Run {
    from: number;
    to: number;
    earlier: Run | undefined;
  }
  // For each length, the run in the old order that ends soonest.
  const runs: Run[] = [];
  for (const [to, from] of [...origins].sort(([a], [b]) => a - b)) {
    const length = runs.findLastIndex((run) => run.from < from) + 1;
    runs[length] = { from, to, earlier: runs[length - 1] };
  }
  const moved = new Set(origins.keys());
  for (let run = runs.at(-1); run; run = run.earlier) moved.delete(run.to);
  return moved;
}
