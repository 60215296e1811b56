import { type Phase, shorten } from "@loopgate/spec";
import type { GoalState } from "../state";
import { criteriaThatAre, failedVerdicts, unmetCriteria } from "./criteria";
import { lackOfCriteria, whyUnmet } from "./missing";
import { isStalled } from "./stall";
import { stepsThatAre } from "./steps";

/** Gives what is unmet. */
type Guard = (goal: GoalState) => string[];

const unless = (holds: boolean, unmet: string): string[] => (holds ? [] : [unmet]);
const open: Guard = () => [];

const oriented: Guard = (goal) =>
  unless(
    goal.orientation !== null,
    "Constraints and unknowns are not recorded. Record an orientation; they may be empty.",
  );

const planned: Guard = (goal) => [
  ...lackOfCriteria(goal),
  ...unless(goal.plan !== null, "There is no plan. Give one with goal_plan."),
];

const executed: Guard = (goal) =>
  stepsThatAre(goal, "pending", "ready").map(
    ({ id, results }) => `Step ${id} ${results.length > 0 ? "failed and has a retry left" : "has no result"}.`,
  );

const verified: Guard = (goal) =>
  unmetCriteria(goal)
    .filter(({ tier }) => tier < 2)
    .map((criterion) => whyUnmet(goal, criterion));

const repairable: Guard = (goal) => [
  ...unless(
    criteriaThatAre(goal, "failed").length > 0 || stepsThatAre(goal, "failed").length > 0,
    "Nothing has failed. Record the failing verification first.",
  ),
  // After a second stall the move is let through, to end at a gate.
  ...unless(
    !isStalled(goal) || goal.stall.replanned,
    "There is no progress: the same failure came again with no new evidence. Plan another way.",
  ),
];

const fixed: Guard = (goal) => unless(goal.work_seq > goal.phase_seq, "No fix is reported. Record one.");

const reviewed: Guard = (goal) => [
  ...unmetCriteria(goal).map((criterion) => whyUnmet(goal, criterion)),
  ...failedVerdicts(goal).map(({ lens, reason }) => `The ${lens} verdict is fail: ${shorten(reason)}`),
];

const faulted: Guard = (goal) =>
  unless(failedVerdicts(goal).length > 0 || criteriaThatAre(goal, "failed").length > 0, "No verdict has failed.");

/** Every move that `goal_advance` can make. */
const guards: Partial<Record<Phase, Partial<Record<Phase, Guard>>>> = {
  ORIENT: { PLAN: oriented },
  PLAN: { EXECUTE: planned },
  EXECUTE: { VERIFY: executed },
  VERIFY: { REVIEW_GATE: verified, REPAIR: repairable, PLAN: open },
  REPAIR: { VERIFY: fixed, PLAN: open },
  REVIEW_GATE: { INTEGRATE: reviewed, REPAIR: faulted, PLAN: faulted },
};

const BY_DECISION = "Only goal_decide in INTEGRATE";
const otherWays: Partial<Record<Phase, string>> = {
  DONE: `${BY_DECISION} leads to DONE.`,
  BLOCKED: "To ask a person, use goal_gate.",
  CANCELLED: "To give the goal up, use act with goal_drop.",
  HITL_PLAN_GATE: "Advance from PLAN to EXECUTE: it stops at the plan gate where one is needed.",
  HITL_REVIEW: "Advance from REVIEW_GATE to INTEGRATE: it stops at the review gate where one is needed.",
};

export function unmetFor(goal: GoalState, to: Phase): string[] {
  const guard = guards[goal.phase]?.[to];
  if (guard) return guard(goal);
  if (goal.phase === "INTEGRATE") return [`${BY_DECISION} leads on from here.`];
  return [otherWays[to] ?? (to === goal.phase ? `It is in ${to} already.` : `${goal.phase} does not lead to ${to}.`)];
}

/** The phases that this one leads to, whether or not their guards hold. */
export function exitsOf(goal: GoalState): Phase[] {
  return Object.keys(guards[goal.phase] ?? {}) as Phase[];
}

export function mayGo(goal: GoalState): Phase[] {
  return exitsOf(goal).filter((to) => unmetFor(goal, to).length === 0);
}
