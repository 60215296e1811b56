import type { CallRequest } from "../case/commands";
import type { CallResult } from "../case/events";
import { argsOf } from "../case/scope";
import type { Turn } from "../case/turn";

/** A halt stopped the attempt after it was begun, and before it left. */
export function isHalted(result: CallResult): boolean {
  return result.kind === "not_sent" && result.error.code === "halted";
}

/** Makes a call wait if a halt is over it. */
export function waitIfHalted(turn: Turn, position: number, request: CallRequest): boolean {
  const haltId = turn.world.haltOver?.(request);
  if (haltId !== undefined) waitForLift(turn, position, haltId);
  return haltId !== undefined;
}

/** Has a call tried again at an instant. Under a halt it waits for the lift first, and so shows among what waits. */
export function backOff(turn: Turn, position: number, retryAt: number): void {
  const haltId = haltOf(turn, position);
  if (haltId !== undefined) waitForLift(turn, position, haltId, retryAt);
  else turn.update(position, { status: "running" }, { phase: "backoff", deadline: retryAt, retryAt: undefined });
}

/** Of a call that has passed the gate before. A model's route is not known here, so the gate finds that one's halt. */
export function haltOf(turn: Turn, position: number): string | undefined {
  const step = turn.step(position);
  const { action } = step;
  return turn.world.haltOver?.(action === undefined ? undefined : { kind: "action", action, args: argsOf(step) });
}

/** It has no deadline, so only `halts_changed` moves it on. */
function waitForLift(turn: Turn, position: number, haltId: string, retryAt?: number): void {
  turn.update(position, { status: "waiting" }, { phase: "halted", deadline: undefined, retryAt });
  turn.commands.push({ type: "call_halted", haltId });
}
