import { stringifyJson } from "../../json";
import { traitsOf } from "../nodes";
import { allNodes, type ProgramNode, specDefaults, toProgram } from "../program";
import type { Spec } from "../spec";
import type { ModelRole } from "../vocabulary";
import { type ActionUse, actionUseOf } from "./use";

export function nodesOfKind<K extends ProgramNode["node"]>(spec: Spec, kind: K): Extract<ProgramNode, { node: K }>[] {
  return allNodes(toProgram(spec).nodes).filter(
    (node): node is Extract<ProgramNode, { node: K }> => node.node === kind,
  );
}

/** Each action that a spec calls, once for each connection that it is called over. */
export function actionUses(spec: Spec): ActionUse[] {
  const uses = allNodes(toProgram(spec).nodes).flatMap((node) => traitsOf(node).calls?.(node).map(actionUseOf) ?? []);
  return [...new Map(uses.map((use) => [stringifyJson(use), use])).values()];
}

/** The roles of a spec's model nodes and judges. */
export function modelRolesUsed(spec: Spec): ModelRole[] {
  const ofNodes = allNodes(toProgram(spec).nodes).flatMap((node) => traitsOf(node).modelRole?.(node) ?? []);
  const ofJudges = spec.quality.rubrics.flatMap((rubric) =>
    "judge" in rubric ? [rubric.role ?? specDefaults.judgeRole] : [],
  );
  return [...new Set([...ofNodes, ...ofJudges])];
}
