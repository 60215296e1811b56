import type { NodeKind, ProgramNode } from "@loopgate/spec";
import { actionRunner } from "./action";
import { agentRunner } from "./agent";
import { checkRunner } from "./check";
import { computeRunner } from "./compute";
import { endRunner } from "./end";
import { eventRunner } from "./event";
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
  compute: computeRunner,
  wait: waitRunner,
  wait_event: eventRunner,
  complete_escalate: endRunner,
  for_each: forEachRunner,
};

export function runnerOf({ node }: ProgramNode): Runner {
  return runners[node];
}
