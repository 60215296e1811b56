import { type Json, type ProgramNode, render, renderText, stringifyJson } from "@loopgate/spec";
import { endCase, escalate } from "../case/ending";
import { hold, renderKnown } from "../case/held";
import { countVisit } from "../case/lanes";
import { keep, settle } from "../case/settle";
import { type Runner, setArgs, type Visit } from "./visit";

type EndNode = ProgramNode<"complete_escalate">;

const defaultReasons = { complete: "It completed.", escalate: "It needs a person's attention." };

function runEnd(visit: Visit, node: EndNode): void {
  const reason = renderText(node.reason ?? defaultReasons[node.outcome], visit.scope);
  end(visit, node, "done", reason, render(node.output ?? null, visit.scope));
}

/**
 * A held ending still ends the case, with null for what is not known. But an escalation whose `when` is not known is
 * passed over: it guards against a bad result that never came, and would raise a false alarm in every shadow case.
 */
function holdEnd(visit: Visit, node: EndNode, isCertain: boolean): void {
  const { turn, lane, position } = visit;
  if (!isCertain && node.outcome === "escalate") {
    hold(turn, position);
    return;
  }
  const reason = renderKnown(turn, lane, node.reason ?? defaultReasons[node.outcome], (written) => written);
  const output = renderKnown(turn, lane, node.output ?? null, () => null);
  end(visit, node, "held", typeof reason === "string" ? reason : stringifyJson(reason), output);
}

function end(visit: Visit, node: EndNode, exit: "done" | "held", reason: string, output: Json): void {
  const { turn, lane, position } = visit;
  setArgs(visit, { outcome: node.outcome, reason });
  turn.state.output = keep(turn, output);
  settle(turn, position, { exit });
  countVisit(lane, position);
  if (node.outcome === "complete") endCase(turn, "completed", { code: "completed", reason });
  else escalate(turn, { code: "escalated", reason }, node.escalate_to);
}

export const endRunner: Runner<"complete_escalate"> = { begin: runEnd, hold: holdEnd };
