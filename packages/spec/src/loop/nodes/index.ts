import { z } from "zod";
import type { Json, JsonObject } from "../../json";
import { actionNode } from "./action";
import { agentNode } from "./agent";
import { checkNode } from "./check";
import { computeNode } from "./compute";
import { commonFields, type Field, type NodeDescriptor } from "./descriptor";
import { endNode } from "./end";
import { eventNode } from "./event";
import { forEachNode } from "./for-each";
import { modelNode } from "./model";
import { questionNode } from "./question";
import { waitNode } from "./wait";

export * from "./common";
export { MAX_PICK_ROWS } from "./pick";

/** Every kind of node. The engine and the portal each have a table with these keys. */
const nodeKinds = {
  deterministic_check: checkNode,
  wait_human: questionNode,
  invoke_action: actionNode,
  model: modelNode,
  agent: agentNode,
  compute: computeNode,
  wait: waitNode,
  wait_event: eventNode,
  complete_escalate: endNode,
  for_each: forEachNode,
};

export type NodeKind = keyof typeof nodeKinds;
type Written<K extends NodeKind> = z.infer<(typeof nodeKinds)[K]["schema"]>;

/** A node as its author wrote it. */
export type SpecNode = Written<Exclude<NodeKind, "for_each">> | (Written<"for_each"> & { nodes: SpecNode[] });

const body: z.ZodType = z
  .array(z.lazy(() => nodeSchema))
  .min(1)
  .describe("Run for each item, with item and index in scope.");
const schemas: z.ZodObject[] = Object.values(nodeKinds).map(({ schema }) =>
  schema === forEachNode.schema ? forEachNode.schema.extend({ nodes: body }) : schema,
);

export const nodeSchema = z
  .discriminatedUnion("node", schemas as [z.ZodObject])
  .meta({ title: "node" }) as unknown as z.ZodType<SpecNode, SpecNode>;

type AnyDescriptor = Partial<NodeDescriptor<z.ZodObject, object>>;

/** The descriptor of a node's or a step's kind. A draft's node of no known kind has no traits. */
export function traitsOf({ node }: { node?: string }): AnyDescriptor {
  return (nodeKinds as Record<string, unknown>)[node ?? ""] ?? {};
}

/** Each field that a node of this kind may have, with its value in this one. */
export function nodeFields(node: { node?: string }): (Field & { name: string; value: Json | undefined })[] {
  const fields = { when: commonFields.when, ...traitsOf(node).fields, then: commonFields.then };
  return Object.entries(fields).map(([name, field]) => ({ ...field, name, value: (node as JsonObject)[name] }));
}

/** What a node does, in one plain line with no full stop. */
export function describeNode(node: SpecNode): string {
  return traitsOf(node).describe?.(node) ?? node.node;
}
