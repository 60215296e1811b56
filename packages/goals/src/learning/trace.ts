import { proofOf, turnedChecks } from "../standing/proof";
import { allSteps } from "../standing/steps";
import type { GoalState } from "../state";
import { slugOf } from "../text";

/** The same work, started again this soon after it was done, was not really done. */
const REDO_WINDOW_MS = 7 * 24 * 3_600_000;

/** What learning keeps of a finished goal. */
export interface Trace {
  goal_id: string;
  slug: string;
  work: string;
  started: number;
  ended: number;
  done: boolean;
  disproved: boolean;
  /** A loop starts the same work again by design. */
  scheduled: boolean;
  iteration_s: number | null;
  /** Its strongest criterion's. */
  tier: number;
  /** If it is proven, the commands that failed before the work and passed after it. */
  proofs: string[];
  steps: string[];
  last_fix: string | null;
}

export function workOf(goal: GoalState): string {
  return slugOf(goal.contract.objective);
}

/** Counters and backlogs have no iterations or evidence of their own to learn from. */
export function traceOf(goal: GoalState): Trace | undefined {
  if (!goal.ended_at || goal.counter || goal.backlog) return undefined;
  const { criteria } = goal.contract;
  const done = goal.phase === "DONE";
  const proofs = proofOf(goal).proof === "proven" ? turnedChecks(goal).flatMap(({ command }) => command ?? []) : [];
  const succeeded = allSteps(goal).filter(({ results }) => results.at(-1)?.status === "succeeded");
  return {
    goal_id: goal.goal_id,
    slug: goal.slug,
    work: workOf(goal),
    started: Date.parse(goal.started_at),
    ended: Date.parse(goal.ended_at),
    done,
    disproved: Boolean(goal.disproved),
    scheduled: goal.started_by.kind === "gateway",
    iteration_s: done && goal.iteration > 0 ? goal.worked_ms / 1000 / goal.iteration : null,
    tier: Math.max(0, ...criteria.map(({ tier }) => tier)),
    proofs: [...new Set(proofs)],
    steps: [...new Set(succeeded.map(({ name }) => name))],
    last_fix: goal.fixes.at(-1)?.summary ?? null,
  };
}

/** A person who disproves a goal says outright what starting it again only suggests. */
export function wasRedone(goal: Trace, others: Trace[]): boolean {
  const redoes = (other: Trace): boolean =>
    other !== goal &&
    !other.scheduled &&
    (other.work === goal.work || other.slug === goal.slug) &&
    other.started >= goal.ended &&
    other.started - goal.ended <= REDO_WINDOW_MS;
  return goal.disproved || (goal.done && !goal.scheduled && others.some(redoes));
}

/** Whether it is too late for the goal to be redone. */
export function hasSettled(goal: Trace, now: number): boolean {
  return now - goal.ended > REDO_WINDOW_MS;
}
