import { isJsonObject, type JsonObject, type ProgramNode, render } from "@loopgate/spec";
import { proceed } from "../calls/attempts";
import { needsCard, refusalOf } from "../calls/gate";
import { applyMandate } from "../calls/mandate";
import { hold, renderKnown } from "../case/held";
import { fail, StepFailure } from "../case/settle";
import { show } from "../case/words";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

type ActionNode = ProgramNode<"invoke_action">;

function beginAction(visit: Visit, node: ActionNode): void {
  noteEffect(visit, node.action);
  const args = render(node.args ?? {}, visit.scope);
  if (!isJsonObject(args)) throw new StepFailure("invalid_args", `"args" must be an object, not ${show(args)}.`);
  beginCallWith(visit, node.action, args);
}

export function beginCallWith(visit: Visit, action: string, args: JsonObject): void {
  const { turn, position } = visit;
  setArgs(visit, args);
  const refusal = refusalOf(turn, action, args);
  if (refusal) fail(turn, position, refusal);
  else if (!isRecalled(visit)) proceed(turn, position);
}

/** For a call that needs an output that is not known. The templates that read it stay as written. */
function holdAction(visit: Visit, node: ActionNode): void {
  const { turn, lane, position } = visit;
  const args = renderKnown(turn, lane, node.args ?? {}, (written) => written);
  noteEffect(visit, node.action);
  setArgs(visit, args);
  if (applyMandate(turn, position, true)) hold(turn, position);
}

export function noteEffect({ turn, position }: Visit, action: string): void {
  const effect = turn.world.catalog.actions.get(action)?.effect;
  if (effect) turn.update(position, { effect });
  if (!effect || effect === "read_only") return;
  turn.update(position, {}, { gated: needsCard(turn, effect) || undefined });
}

export const actionRunner: Runner<"invoke_action"> = {
  begin: beginAction,
  hold: holdAction,
  stepFields: ({ action }) => ({ action }),
};
