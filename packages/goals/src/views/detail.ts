import type { GoalDetail, GoalStepView } from "@loopgate/spec";
import { workedMs } from "../standing/status";
import { stepStatus } from "../standing/steps";
import type { GoalState, Plan } from "../state";
import { foldJournal } from "./journal";
import { summaryOf } from "./summary";
import { criteriaOf, type Outlook, viewOf } from "./view";

/** What the gateway knows of a goal beside its state. */
export type Origin = Pick<
  GoalDetail,
  "owner" | "owner_id" | "owner_name" | "parent_id" | "case_id" | "started_at" | "updated_at" | "ended_at"
>;

export function detailOf(goal: GoalState, origin: Origin, outlook: Outlook, full: boolean): GoalDetail {
  const { criteria: _criteria, ...terms } = goal.contract;
  return {
    ...viewOf(goal, outlook),
    ...origin,
    ...terms,
    criteria: criteriaOf(goal),
    started_by: goal.started_by,
    notes: goal.notes,
    frozen: goal.frozen,
    ...(goal.learned && { learned: goal.learned }),
    working_s: Math.floor(workedMs(goal, outlook.now) / 1000),
    attempts: goal.attempts,
    tokens: goal.tokens,
    orientation: goal.orientation,
    steps: goal.plan ? stepsOf(goal, goal.plan) : [],
    baselines: goal.baselines ?? [],
    changes: goal.changes ? { ...goal.changes, ...(!full && { diff: undefined }) } : null,
    disproved: goal.disproved ?? null,
    fixes: goal.fixes,
    verdicts: goal.verdicts,
    ledger: goal.ledger,
    coverage: goal.coverage,
    risks: goal.risks,
    blockers: goal.blockers,
    metric: goal.metric,
    experiments: goal.experiments,
    runs: goal.runs,
    ...(full ? { journal: goal.journal, journal_summary: [] } : foldJournal(goal.journal)),
    answers: goal.answers,
    amendments: goal.amendments,
    decision: goal.decisions.at(-1) ?? null,
    items: goal.backlog?.items.map(({ criteria: _own, ...item }) => item) ?? [],
    summary: summaryOf(goal),
    dropped: goal.dropped ?? null,
    ...(full && { history: historyOf(goal) }),
  };
}

function stepsOf(goal: GoalState, plan: Plan): GoalStepView[] {
  return plan.steps.map((step) => {
    const { reopened: _reopened, ...planned } = step;
    return { ...planned, status: stepStatus(goal, plan, step) };
  });
}

function historyOf(goal: GoalState): NonNullable<GoalDetail["history"]> {
  const plans = [...goal.past_plans, ...(goal.plan ? [goal.plan] : [])];
  return {
    phases: goal.phases,
    plans: plans.map((plan) => ({ iteration: plan.iteration, steps: stepsOf(goal, plan) })),
    verifications: goal.verifications,
    decisions: goal.decisions,
  };
}
