import { ExpressionError, type Json, render, renderText, stepOutputsNeeded } from "@loopgate/spec";
import type { Lane } from "./progress";
import type { CaseReader } from "./reader";
import { scopeOf, visibleVisits } from "./scope";
import { fail, settle } from "./settle";
import { requireSteps } from "./state";
import type { Turn } from "./turn";

/** The id of a step among these whose output is not known, because a call was held. */
export function unknownOutput(reader: CaseReader, lane: Lane, ids: readonly string[]): string | undefined {
  if (ids.length === 0) return undefined;
  const isNeeded = (id: string): boolean => ids.includes(id) || ids.includes("*");
  const needed = visibleVisits(reader, lane).filter(({ id }) => isNeeded(id));
  requireSteps(
    reader.state,
    needed.map(({ position }) => position),
  );
  return needed.find(({ position }) => reader.memo(position).blind)?.id;
}

function canRender(turn: Turn, lane: Lane, value: Json): boolean {
  return unknownOutput(turn, lane, stepOutputsNeeded(value)) === undefined;
}

/** A reason stays as written if it needs an output that is not known. */
export function renderReason(turn: Turn, lane: Lane, reason: string): string {
  return canRender(turn, lane, reason) ? renderText(reason, scopeOf(turn, lane)) : reason;
}

/** Fills in the templates that can be, for a step that is held. `standIn` replaces each string that cannot. */
export function renderKnown(turn: Turn, lane: Lane, value: Json, standIn: (written: string) => Json): Json {
  const scope = scopeOf(turn, lane);
  const fill = (inner: Json): Json => {
    if (Array.isArray(inner)) return inner.map(fill);
    if (typeof inner === "object" && inner !== null) {
      return Object.fromEntries(Object.entries(inner).map(([key, field]) => [key, fill(field)]));
    }
    if (typeof inner !== "string") return inner;
    try {
      return canRender(turn, lane, inner) ? render(inner, scope) : standIn(inner);
    } catch (error) {
      if (error instanceof ExpressionError) return standIn(inner);
      throw error;
    }
  };
  return fill(value);
}

/** Ends a step without doing it. Its output is the node's `shadow_output`, and unknown without one. */
export function hold(turn: Turn, position: number): void {
  const node = turn.nodeAt(position);
  const lane = turn.laneAt(position);
  const written = node.node === "invoke_action" ? node.shadow_output : undefined;
  if (written === undefined || !canRender(turn, lane, written)) {
    settle(turn, position, { exit: "held", blind: true });
    return;
  }
  try {
    settle(turn, position, { exit: "held", output: render(written, scopeOf(turn, lane)) });
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    fail(turn, position, { code: "expression_failed", message: `shadow_output: ${error.message}` });
  }
}
