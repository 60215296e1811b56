import { isJsonObject, type ProgramNode, render } from "@loopgate/spec";
import { proceed } from "../calls/attempts";
import { needsCard, refusalOf } from "../calls/gate";
import { applyMandate } from "../calls/mandate";
import { hold, renderKnown } from "../case/held";
import { fail, StepFailure } from "../case/settle";
import { show } from "../case/words";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

type ActionNode = ProgramNode<"invoke_action">;

function beginAction(visit: Visit, node: ActionNode): void {
  const { turn, position, scope } = visit;
  noteEffect(visit, node);
  const args = render(node.args ?? {}, scope);
  if (!isJsonObject(args)) throw new StepFailure("invalid_args", `"args" must be an object, not ${show(args)}.`);
  setArgs(visit, args);

  const refusal = refusalOf(turn, node.action, args);
  if (refusal) fail(turn, position, refusal);
  else if (!isRecalled(visit)) proceed(turn, position);
}

/** For a call that needs an output that is not known. The templates that read it stay as written. */
function holdAction(visit: Visit, node: ActionNode): void {
  const { turn, lane, position } = visit;
  const args = renderKnown(turn, lane, node.args ?? {}, (written) => written);
  noteEffect(visit, node);
  setArgs(visit, args);
  if (applyMandate(turn, position, true)) hold(turn, position);
}

function noteEffect({ turn, position }: Visit, node: ActionNode): void {
  const effect = turn.world.catalog.actions.get(node.action)?.effect;
  if (effect) turn.update(position, { effect });
  if (!effect || effect === "read_only") return;
  turn.update(position, {}, { gated: needsCard(turn, effect) || undefined });
}

export const actionRunner: Runner<"invoke_action"> = {
  begin: beginAction,
  hold: holdAction,
  stepFields: ({ action }) => ({ action }),
};
