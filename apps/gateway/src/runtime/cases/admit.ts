import { type Obstacle, obstacleTo } from "@loopgate/engine";
import { Refusal } from "@loopgate/spec";
import { haltedRefusal } from "../../catalog/halts/halts";
import { pauseIfActionsChanged } from "../loops/changed-actions";
import type { Scope } from "../store/load";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { Store } from "../store/store";

/** Why a case of this loop cannot start now, or null. */
export function obstacleFor(lineage: LockedLineage, loop: LockedLoop, how: "by_hand" | "by_itself"): Obstacle | null {
  // Catches a change whose own pausing was cut short by a crash.
  pauseIfActionsChanged(lineage, loop);
  return obstacleTo(loop, {
    now: lineage.now,
    byHand: how === "by_hand",
    isHalted: lineage.haltOver() !== undefined,
    openCases: placesTaken(lineage, loop),
    maxOpenCases: loop.spec.budget.max_open_cases,
  });
}

/** A start by hand. The pause for a changed action is a change of its own, which the refusal that follows cannot undo. */
export async function changeByHand<Result>(
  store: Store,
  scope: Scope & { loopId: string },
  run: (lineage: LockedLineage) => Result,
): Promise<Result> {
  const catchUp = store.change(scope, (lineage) => pauseIfActionsChanged(lineage, lineage.loop(scope.loopId)));
  return (await Promise.all([catchUp, store.change(scope, run)]))[1];
}

export function admitByHand(lineage: LockedLineage, loop: LockedLoop): void {
  const obstacle = obstacleFor(lineage, loop, "by_hand");
  if (obstacle === "not_approved") {
    const wayOut = { proposed: "Its owner must approve it first.", paused: "Its owner must resume it first." };
    const next = loop.status === "proposed" || loop.status === "paused" ? wayOut[loop.status] : "Use a newer revision.";
    throw new Refusal(obstacle, `This loop is ${loop.status}, so no case can start. ${next}`);
  }
  const halt = lineage.haltOver();
  if (halt) throw haltedRefusal(halt);
  if (obstacle) {
    const limit = loop.spec.budget.max_open_cases;
    throw new Refusal("at_capacity", `This loop has its max_open_cases (${limit}) open. Let one end, or cancel it.`);
  }
}

/** The cases that a retired predecessor is still finishing count toward its active successor's cap. */
function placesTaken(lineage: LockedLineage, loop: LockedLoop): number {
  const inherited = loop.rollout === "active" ? lineage.loops.filter((other) => other.status === "retired") : [];
  return inherited.reduce((sum, other) => sum + other.openCases, loop.openCases);
}
