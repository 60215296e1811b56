import { lastVerification } from "../standing/criteria";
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
  /** A loop starts the same work again by design. */
  scheduled: boolean;
  iteration_s: number | null;
  /** Its strongest criterion's. */
  tier: number;
  /** The commands that the `loopgate` command ran, and that proved it. */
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
  const evidence = done ? criteria.flatMap(({ id }) => lastVerification(goal, id) ?? []) : [];
  const proofs = evidence.flatMap(({ passed, source, command }) => (passed && source === "executed" && command) || []);
  const succeeded = allSteps(goal).filter(({ results }) => results.at(-1)?.status === "succeeded");
  return {
    goal_id: goal.goal_id,
    slug: goal.slug,
    work: workOf(goal),
    started: Date.parse(goal.started_at),
    ended: Date.parse(goal.ended_at),
    done,
    scheduled: goal.started_by.kind === "gateway",
    iteration_s: done && goal.iteration > 0 ? goal.worked_ms / 1000 / goal.iteration : null,
    tier: Math.max(0, ...criteria.map(({ tier }) => tier)),
    proofs: [...new Set(proofs)],
    steps: [...new Set(succeeded.map(({ name }) => name))],
    last_fix: goal.fixes.at(-1)?.summary ?? null,
  };
}

export function wasRedone(goal: Trace, others: Trace[]): boolean {
  const redoes = (other: Trace): boolean =>
    other !== goal &&
    !other.scheduled &&
    (other.work === goal.work || other.slug === goal.slug) &&
    other.started >= goal.ended &&
    other.started - goal.ended <= REDO_WINDOW_MS;
  return goal.done && !goal.scheduled && others.some(redoes);
}

/** Whether it is too late for the goal to be redone. */
export function hasSettled(goal: Trace, now: number): boolean {
  return now - goal.ended > REDO_WINDOW_MS;
}
