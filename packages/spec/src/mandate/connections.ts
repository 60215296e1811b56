import type { Catalog } from "../loop/catalog";
import { actionUses } from "../loop/describe/uses";
import type { Spec } from "../loop/spec";

/** The connections of a spec that a mandate's `connections` decides on. Those of models are not among them. */
export function connectionsUsed(spec: Spec, { actions }: Pick<Catalog, "actions">): string[] {
  const called = actionUses(spec).flatMap(
    ({ action, connection }) => connection ?? actions.get(action)?.connection ?? [],
  );
  const { channel } = spec.escalation;
  return [...new Set(channel === "queue" ? called : [...called, channel])];
}
