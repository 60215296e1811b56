import { canonicalJson, type Json, type Scope } from "@loopgate/spec";
import type { Lane } from "../case/progress";
import { keep } from "../case/settle";
import type { Turn } from "../case/turn";

/** A step that is beginning. Whatever throws an `ExpressionError` or a `StepFailure` now fails it. */
export interface Visit {
  turn: Turn;
  lane: Lane;
  position: number;
  scope: Scope;
}

export function setArgs({ turn, position }: Visit, args: Json): void {
  turn.update(position, { args: keep(turn, args) });
}

/** Marks a step as one whose result comes from outside. True if a recording has taken it over. */
export function isRecalled({ turn, position, scope }: Visit): boolean {
  const item = scope.item === undefined ? undefined : digest(canonicalJson(scope.item));
  turn.update(position, {}, { outside: true, item });
  return turn.recall(turn, position);
}

/** FNV-1a. Recordings keep these digests, so it must never change. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
