import {
  canonicalJson,
  fnv1a,
  type Json,
  type NodeKind,
  type ProgramNode,
  type Scope,
  type StepView,
} from "@loopgate/spec";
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

/** How one kind of node runs. */
export interface Runner<K extends NodeKind = NodeKind> {
  /** Settles the step, or leaves it waiting for an event. */
  begin(visit: Visit, node: ProgramNode<K>): void;
  /** In place of `begin` when it needs an output that shadow does not know. By default the step is just held. */
  hold?(visit: Visit, node: ProgramNode<K>, isCertainToRun: boolean): void;
  /** For a step that has steps of its own: moves them on whenever its lane is woken. */
  tend?(turn: Turn, lane: Lane, position: number, node: ProgramNode<K>): void;
  /** Its deadline has passed. A call's deadlines are not a kind's concern. */
  timeOut?(turn: Turn, position: number): void;
  /** What each of its steps shows from the start, a skipped one too. */
  stepFields?(node: ProgramNode<K>): Partial<StepView>;
}

export function setArgs({ turn, position }: Visit, args: Json): void {
  turn.update(position, { args: keep(turn, args) });
}

/** Marks a step as one whose result comes from outside. True if a recording has taken it over. */
export function isRecalled({ turn, position, scope }: Visit): boolean {
  const item = scope.item === undefined ? undefined : fnv1a(canonicalJson(scope.item)).toString(36);
  turn.update(position, {}, { outside: true, item });
  return turn.recall(turn, position);
}
