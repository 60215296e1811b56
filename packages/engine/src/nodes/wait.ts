import { explainBadDuration, type ProgramNode, parseDuration, renderText } from "@loopgate/spec";
import { StepFailure, settle } from "../case/settle";
import { show } from "../case/words";
import { isRecalled, setArgs, type Visit } from "./visit";

// A time of day needs its offset: without one, Date.parse would use the process's own zone.
const INSTANT = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

export function beginWait(visit: Visit, node: ProgramNode<"wait">): void {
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
  const day = INSTANT.exec(text)?.[1];
  const ms = Date.parse(text);
  // Date.parse rolls 31 February over into March.
  if (day && !Number.isNaN(ms) && new Date(day).toISOString().startsWith(day)) return ms;
  throw new StepFailure("expression_failed", `${show(text)} is not an instant. Give one like "2030-01-31T09:00:00Z".`);
}
