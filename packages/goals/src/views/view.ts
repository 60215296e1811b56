import type { CriterionView, GoalHead, GoalView, ListedGoal, ModelRole, Phase } from "@loopgate/spec";
import { budgetsOf } from "../standing/budgets";
import { criteriaThatAre, criterionStatus, evidenceOf } from "../standing/criteria";
import { bestRun } from "../standing/metrics";
import { stillMissing } from "../standing/missing";
import { proofOf } from "../standing/proof";
import { statusOf } from "../standing/status";
import { readySteps } from "../standing/steps";
import type { GoalState } from "../state";
import { excerptOf } from "../text";
import { loopCardOf } from "./loop-card";
import { nextMovesOf } from "./next-moves";

// An agent gets this view on every call. It wrote the excerpts itself, and get_goal has them whole.
const SHORT_EXCERPT = 240;

const defaultRoles: Partial<Record<Phase, ModelRole>> = {
  PLAN: "deep",
  EXECUTE: "coding",
  REPAIR: "coding",
  REVIEW_GATE: "review",
};

/** What a view needs from the world. */
export interface Outlook {
  now: number;
  publicUrl: string;
  modelOf(role: ModelRole): string | null;
}

export function headOf(goal: GoalState, publicUrl: string): GoalHead {
  const { goal_id, slug, phase, iteration, gate, wait, paused, next_action } = goal;
  return {
    goal_id,
    slug,
    objective: goal.contract.objective,
    form: goal.counter ? "simple" : goal.backlog ? "backlog" : "full",
    preference: goal.contract.preference,
    phase,
    status: statusOf(goal),
    ...proofOf(goal),
    runner: goal.runner ?? null,
    workspace: goal.workspace ?? null,
    iteration,
    owner_session: goal.owner?.session ?? null,
    owner_machine: goal.owner?.machine ?? null,
    gate: gate && { card_id: gate.card_id, gate: gate.gate, question: gate.question, since: gate.since },
    wait,
    paused,
    next_action: goal.ended_at ? null : next_action,
    portal_url: `${publicUrl}/goals/${goal_id}`,
  };
}

export function progressOf(goal: GoalState): ListedGoal["progress"] {
  const { counter, backlog, contract } = goal;
  if (counter) return { done: counter.completed.length, total: counter.total };
  if (backlog)
    return { done: backlog.items.filter(({ status }) => status === "done").length, total: backlog.items.length };
  return { done: criteriaThatAre(goal, "passed").length, total: contract.criteria.length };
}

export function criteriaOf(goal: GoalState, excerptLength: number = Number.POSITIVE_INFINITY): CriterionView[] {
  return goal.contract.criteria.map((criterion) => {
    const [status, evidence] = [criterionStatus(goal, criterion), evidenceOf(goal, criterion)];
    return {
      ...criterion,
      met: status === "passed",
      status,
      evidence: evidence && { ...evidence, excerpt: excerptOf(evidence.excerpt, excerptLength) },
    };
  });
}

export function viewOf(goal: GoalState, { now, publicUrl, modelOf }: Outlook): GoalView {
  const routed = (role: ModelRole): Pick<GoalView, "role" | "model"> => ({ role, model: modelOf(role) });
  const view = {
    ...headOf(goal, publicUrl),
    ...routed(defaultRoles[goal.phase] ?? "fast"),
    criteria: criteriaOf(goal, SHORT_EXCERPT),
    budgets: budgetsOf(goal, now),
    ready_steps: (goal.paused ? [] : readySteps(goal)).map(
      ({ id, name, done_when, cancel_when, model_role, results }) => ({
        id,
        name,
        done_when,
        ...(cancel_when && { cancel_when }),
        attempt: results.length + 1,
        ...routed(model_role ?? "coding"),
      }),
    ),
    best_run: bestRun(goal),
    follows: goal.follows ?? null,
    missing: stillMissing(goal, now),
    next_moves: nextMovesOf(goal, now),
  };
  return { ...view, card: loopCardOf(goal, { ...view, criteria: criteriaOf(goal, SHORT_EXCERPT * 4) }) };
}
