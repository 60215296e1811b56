import { explainBadDuration, type ProgramNode, parseDuration, parseInstant, renderText } from "@loopgate/spec";
import { StepFailure, settle } from "../case/settle";
import { show } from "../case/words";
import { isRecalled, type Runner, setArgs, type Visit } from "./visit";

function beginWait(visit: Visit, node: ProgramNode<"wait">): void {
  const { turn, position, scope } = visit;
  const field = node.for === undefined ? "until" : "for";
  const text = renderText(node[field] ?? "", scope).trim();
  setArgs(visit, { [field]: text });
  const deadline = field === "for" ? turn.world.now + lengthOf(text) : instantOf(text);
  turn.update(position, { status: "waiting" }, { phase: "timer", deadline });
  if (!isRecalled(visit) && deadline <= turn.world.now) settle(turn, position, { exit: "done" });
}

function lengthOf(text: string): number {
  const ms = parseDuration(text);
  if (ms === undefined) throw new StepFailure("expression_failed", explainBadDuration(text));
  return ms;
}

function instantOf(text: string): number {
  const ms = parseInstant(text);
  if (ms !== undefined) return ms;
  throw new StepFailure("expression_failed", `${show(text)} is not an instant. Give one like "2030-01-31T09:00:00Z".`);
}

export const waitRunner: Runner<"wait"> = {
  begin: beginWait,
  timeOut: (turn, position) => settle(turn, position, { exit: "done" }),
};
