import type { Catalog, Directory } from "../catalog";
import type { Input, SpecNode } from "../nodes";
import type { Rubric, Spec } from "../spec";
import type { Trigger } from "../triggers";
import type { Path, Report } from "./report";
import type { tools } from "./tools";

type Merged<T> = {
  [K in T extends unknown ? keyof T : never]?: T extends { [key in K]?: infer V }
    ? K extends keyof T
      ? V
      : never
    : never;
};
type Items<T> = (T | undefined)[];

export type DraftInput = Partial<Input>;
type WrittenNode = Omit<Merged<SpecNode>, "nodes" | "fields"> & {
  nodes?: Items<WrittenNode>;
  fields?: Items<DraftInput>;
};

/** What is left of a spec once every misshapen part has been reported and taken out. */
export interface Draft {
  trigger?: Merged<Trigger>;
  inputs?: Items<DraftInput>;
  nodes?: Items<WrittenNode>;
  quality?: { rubrics?: Items<Merged<Rubric>> };
  escalation?: Partial<Spec["escalation"]>;
  autonomy?: Partial<Spec["autonomy"]>;
  budget?: Partial<Spec["budget"]>;
}

/** A node's id, and its place in a draft. */
export interface Placement {
  id: string;
  hasOwnId: boolean;
  path: Path;
  parent: PlacedNode | undefined;
  siblings: PlacedNode[];
  body: PlacedNode[];
}

export type PlacedNode = Omit<WrittenNode, "nodes"> & Placement;

/** What a Mind has. Without it, as in offline validation, names outside the spec are taken on trust. */
export interface SpecContext {
  catalog: Catalog;
  directory: Directory;
}

/** One run of compose's checks. */
export interface Checking extends Partial<SpecContext> {
  draft: Draft;
  /** In document order, nested ones included. */
  nodes: PlacedNode[];
  report: Report;
  tools: typeof tools;
}

export function placeNodes(draft: Draft): PlacedNode[] {
  const all: PlacedNode[] = [];
  const place = (written: Items<WrittenNode>, at: Path, parent: PlacedNode | undefined): PlacedNode[] => {
    const siblings: PlacedNode[] = [];
    for (const [index, { nodes = [], ...fields } = {}] of written.entries()) {
      const identity = { id: fields.id ?? `n${all.length + 1}`, hasOwnId: fields.id !== undefined };
      const node: PlacedNode = { ...fields, ...identity, path: [...at, "nodes", index], parent, siblings, body: [] };
      all.push(node);
      siblings.push(node);
      node.body = place(nodes, node.path, node);
    }
    return siblings;
  };
  place(draft.nodes ?? [], [], undefined);
  return all;
}
