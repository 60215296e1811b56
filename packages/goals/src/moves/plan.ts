import {
  type Criterion,
  canonicalJson,
  type GoalPlan,
  invalid,
  MOST_CRITERIA,
  type PlanStep,
  type Problem,
  Refusal,
  suggest,
} from "@loopgate/spec";
import type { Draft } from "../draft";
import type { GoalState } from "../state";
import { requirePhase } from "./phases";

export function plan(draft: Draft, { steps, criteria: given = [], high_stakes = false }: GoalPlan): void {
  const { goal } = draft;
  const criteria = given.map((criterion) => raisedToFloor(goal, criterion));
  const agreed = new Set(goal.contract.criteria.map(canonicalJson));
  const isNew = (criterion: Criterion): boolean => !agreed.has(canonicalJson(criterion));
  if (goal.frozen && criteria.some(isNew)) {
    throw new Refusal(
      "contract_frozen",
      "The contract froze when the goal first entered EXECUTE. Leave criteria out. " +
        "If one is wrong, raise a gate with goal_gate: a person can correct it.",
    );
  }
  const problems = problemsOfSteps(steps);
  if (problems.length > 0) throw invalid(problems);
  requirePhase(goal, "A plan", "PLAN");
  addCriteria(draft, criteria, isNew);
  goal.plan = {
    iteration: goal.iteration,
    steps: steps.map((step) => ({ ...step, results: [] })),
    high_stakes,
    repair_rounds: 0,
  };
  draft.tell("planned", { iteration: goal.iteration, steps: steps.map(({ id }) => id) });
}

/** Under a learned floor, re-reading proves nothing. A floor of 2 adds a panel, and leaves the checks as they are. */
export function raisedToFloor({ learned }: GoalState, criterion: Criterion): Criterion {
  return learned?.tier_floor && criterion.tier === 0 ? { ...criterion, tier: 1 } : criterion;
}

/** The one way into a contract for a criterion that an agent or a loop gives. */
export function addCriteria(draft: Draft, given: Criterion[], isNew = (_: Criterion): boolean => true): void {
  const { criteria } = draft.goal.contract;
  for (const [index, criterion] of given.entries()) {
    if (!isNew(criterion)) continue;
    if (criteria.some(({ id }) => id === criterion.id)) {
      const message = `Another criterion has the id ${criterion.id}, and none is replaced. Choose another id.`;
      throw invalid([{ path: `criteria[${index}].id`, message }]);
    }
    criteria.push(criterion);
  }
  if (criteria.length <= MOST_CRITERIA) return;
  throw invalid([
    { path: "criteria", message: `A goal has at most ${MOST_CRITERIA} criteria. Split it into several.` },
  ]);
}

function problemsOfSteps(steps: PlanStep[]): Problem[] {
  const ids = steps.map(({ id }) => id);
  return steps.flatMap((step, index) => {
    const at = `steps[${index}]`;
    if (ids.indexOf(step.id) < index) return { path: `${at}.id`, message: `An earlier step has the id ${step.id}.` };
    const unknown = step.depends_on?.find((id) => !ids.includes(id));
    if (unknown !== undefined) {
      return { path: `${at}.depends_on`, message: `This plan has no step ${unknown}. ${suggest(unknown, ids)}` };
    }
    if (!dependenciesOf(step, steps).has(step.id)) return [];
    return { path: `${at}.depends_on`, message: `Step ${step.id} is in a cycle, and would wait for itself. Break it.` };
  });
}

/** Direct or not. */
function dependenciesOf(step: PlanStep, steps: PlanStep[]): Set<string> {
  const found = new Set(step.depends_on);
  for (const id of found) for (const next of steps.find((other) => other.id === id)?.depends_on ?? []) found.add(next);
  return found;
}
