import type { Lesson, TierBounds } from "@loopgate/spec";
import type { GoalChange } from "../draft";
import { raisedToFloor } from "../moves/plan";
import { panelCriterion } from "../start";
import { withinBounds } from "./propose";
import { workOf } from "./trace";

export interface Adopted {
  lessons: Lesson[];
  bounds: TierBounds;
}

/** A goal that has just begun, under what its Mind has adopted. */
export function applyLessons(begun: GoalChange, { lessons, bounds }: Adopted): GoalChange {
  if (begun.state.counter || begun.state.backlog) return begun;
  const pacing = lessons.find((lesson) => lesson.kind === "pacing");
  const floors = lessons.find((lesson) => lesson.kind === "tier_floors")?.floors;
  const floor = floors?.find(({ work }) => work === workOf(begun.state));
  if (!pacing && !floor) return begun;
  const tier_floor = floor ? withinBounds(floor.tier, bounds) : null;
  const goal = { ...begun.state, learned: { iteration_s: pacing?.iteration_s ?? null, tier_floor } };
  const criteria = goal.contract.criteria.map((criterion) => raisedToFloor(goal, criterion));
  if (tier_floor === 2 && !criteria.some(({ tier }) => tier === 2)) criteria.push(panelCriterion(criteria));
  return { ...begun, state: { ...goal, contract: { ...goal.contract, criteria } } };
}
