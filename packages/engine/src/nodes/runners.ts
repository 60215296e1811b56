import type { NodeKind, ProgramNode } from "@loopgate/spec";
import { actionRunner } from "./action";
import { agentRunner } from "./agent";
import { checkRunner } from "./check";
import { endRunner } from "./end";
import { forEachRunner } from "./for-each";
import { modelRunner } from "./model";
import { questionRunner } from "./question";
import type { Runner } from "./visit";
import { waitRunner } from "./wait";

const runners: { [K in NodeKind]: Runner<K> } = {
  deterministic_check: checkRunner,
  wait_human: questionRunner,
  invoke_action: actionRunner,
  model: modelRunner,
  agent: agentRunner,
  wait: waitRunner,
  complete_escalate: endRunner,
  for_each: forEachRunner,
};

export function runnerOf({ node }: ProgramNode): Runner {
  return runners[node];
}
