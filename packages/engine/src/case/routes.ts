import { ExpressionError, type ProgramNode, type Route } from "@loopgate/spec";
import { endCase, escalate, exhaust } from "./ending";
import { renderReason } from "./held";
import { countVisit, endLane } from "./lanes";
import type { Exit, Lane } from "./progress";
import type { Turn } from "./turn";

/** Moves a lane on from the step that it has finished. */
export function leaveStep(turn: Turn, lane: Lane, position: number): void {
  const { error } = turn.step(position);
  const { exit = "done" } = turn.memo(position);
  countVisit(lane, position);
  lane.step = null;

  const route = routeAfter(turn.nodeAt(position), exit);
  if (route) follow(turn, lane, position, route);
  else if (!error) lane.at += 1;
  else {
    const outcome = { code: error.code, reason: error.message };
    if (exit === "rejected") endCase(turn, "rejected", outcome);
    else if (exit === "timeout") escalate(turn, { ...outcome, code: "escalated" });
    else if (exit === "failed") endCase(turn, "failed", outcome);
    else exhaust(turn, outcome);
  }
}

function routeAfter(node: ProgramNode, exit: Exit): Route | undefined {
  if (exit === "done" || exit === "held") return node.then;
  if (exit === "failed" && "on_fail" in node) return node.on_fail;
  if (exit === "rejected" && "on_reject" in node) return node.on_reject;
  if (exit === "timeout" && "on_timeout" in node) return node.on_timeout;
  return undefined;
}

function follow(turn: Turn, lane: Lane, position: number, route: Route): void {
  const reasonOf = (written: string): string => renderReason(turn, lane, written);
  try {
    if ("continue" in route) lane.at += 1;
    else if ("goto" in route) lane.at = turn.place(route.goto).index;
    else if ("complete" in route) endLane(turn, lane, reasonOf(route.complete));
    else if ("fail" in route) endCase(turn, "failed", { code: "failed", reason: reasonOf(route.fail) });
    else escalate(turn, { code: "escalated", reason: reasonOf(route.escalate) });
  } catch (thrown) {
    if (!(thrown instanceof ExpressionError)) throw thrown;
    const error = { code: "expression_failed", message: `The reason of its route: ${thrown.message}` };
    turn.update(position, { status: "failed", error: turn.step(position).error ?? error });
    endCase(turn, "failed", { code: error.code, reason: error.message });
  }
}
