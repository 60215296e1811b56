import { type ProgramNode, renderText, specDefaults } from "@loopgate/spec";
import { proceed } from "../calls/attempts";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

function beginModel(visit: Visit, node: ProgramNode<"model">): void {
  setArgs(visit, {
    role: node.role ?? specDefaults.modelRole,
    prompt: renderText(node.prompt, visit.scope),
    ...(node.system !== undefined && { system: renderText(node.system, visit.scope) }),
  });
  if (!isRecalled(visit)) proceed(visit.turn, visit.position);
}

export const modelRunner: Runner<"model"> = { begin: beginModel };
