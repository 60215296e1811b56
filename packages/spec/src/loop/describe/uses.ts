import { isJsonObject } from "../../json";
import { allNodes, type ProgramNode, specDefaults, toProgram } from "../program";
import type { Spec } from "../spec";
import type { ConnectionKind, ModelRole } from "../vocabulary";

export interface ActionUse {
  action: string;
  connection?: string;
}

/** The kinds of connection that a built-in action takes in `args.connection`. Undefined for every other action. */
export function connectionKindsOf(action: string): ConnectionKind[] | undefined {
  if (action === "http.get" || action === "http.send") return ["http"];
  return action === "notify.send" ? ["slack", "smtp"] : undefined;
}

export function actionUseOf({ action, args }: ProgramNode<"invoke_action">): ActionUse {
  const connection = connectionKindsOf(action) && isJsonObject(args) ? args.connection : undefined;
  return typeof connection === "string" ? { action, connection } : { action };
}

export function nodesOfKind<K extends ProgramNode["node"]>(spec: Spec, kind: K): Extract<ProgramNode, { node: K }>[] {
  return allNodes(toProgram(spec).nodes).filter(
    (node): node is Extract<ProgramNode, { node: K }> => node.node === kind,
  );
}

/** Each action that a spec calls, once for each connection that it is called over. */
export function actionUses(spec: Spec): ActionUse[] {
  const uses = nodesOfKind(spec, "invoke_action").map(actionUseOf);
  return [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()];
}

/** The roles of a spec's model nodes and judges. */
export function modelRolesUsed(spec: Spec): ModelRole[] {
  const ofNodes = nodesOfKind(spec, "model").map((node) => node.role ?? specDefaults.modelRole);
  const ofJudges = spec.quality.rubrics.flatMap((rubric) =>
    "judge" in rubric ? [rubric.role ?? specDefaults.judgeRole] : [],
  );
  return [...new Set([...ofNodes, ...ofJudges])];
}
