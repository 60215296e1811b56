import type { CallRequest } from "../case/commands";
import type { CallResult } from "../case/events";
import type { Turn } from "../case/turn";

/** A halt stopped the attempt after it was begun, and before it left. */
export function isHalted(result: CallResult): boolean {
  return result.kind === "not_sent" && result.error.code === "halted";
}

/** Makes a call wait, with no deadline, if a halt is over it. Only `halts_changed` moves it on. */
export function waitIfHalted(turn: Turn, position: number, request: CallRequest): boolean {
  const haltId = turn.world.haltOver?.(request);
  if (haltId === undefined) return false;
  turn.update(position, { status: "waiting" }, { phase: "halted", deadline: undefined });
  turn.commands.push({ type: "call_halted", haltId });
  return true;
}

/** Of a ready call. One to a model has no deadline while it is ready, and meets the halt when it has a place. */
export function isUnderHalt(turn: Turn, position: number): boolean {
  const { action, args } = turn.step(position);
  if (action === undefined) return false;
  return turn.world.haltOver?.({ kind: "action", action, args } as CallRequest) !== undefined;
}
