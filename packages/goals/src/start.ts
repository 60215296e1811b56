import { type Criterion, type GoalStart, invalid, type Preference, type Problem } from "@loopgate/spec";
import { Draft, type GoalChange, type Occasion } from "./draft";
import { addCriteria } from "./moves/plan";
import { workspaceOf } from "./moves/workspace";
import { defaultLimits, limitsOf } from "./standing/budgets";
import { freshStall } from "./standing/stall";
import type { GoalState } from "./state";

/** What a new goal is called. */
export interface GoalName {
  goal_id: string;
  slug: string;
}

export function startGoal(start: GoalStart, name: GoalName, occasion: Occasion): GoalChange {
  return draftGoal(start, name, occasion).finish();
}

/** Every goal begins here, whatever its form and whoever starts it. */
export function draftGoal(start: GoalStart, name: GoalName, occasion: Occasion): Draft {
  const problems = problemsOfTerms(start);
  if (problems.length > 0) throw invalid(problems);
  const draft = new Draft(blankGoal(start, name, occasion), occasion);
  addCriteria(draft, start.criteria ?? []);
  if (start.produces_code) addCriteria(draft, [panelCriterion(draft.goal.contract.criteria)]);
  draft.tell("started", { preference: draft.goal.contract.preference });
  return draft;
}

function preferenceOf({ preference, count, metric }: GoalStart): Preference {
  return preference ?? (metric ? "discover" : count ? "replay" : "deliver");
}

function problemsOfTerms(start: GoalStart): Problem[] {
  if (preferenceOf(start) !== "replay" || start.count) return [];
  return [{ path: "count", message: "A replay goal needs count: how many times to attempt it." }];
}

export function panelCriterion(others: Criterion[]): Criterion {
  let id = "review-panel";
  while (others.some((other) => other.id === id)) id += "-code";
  return { id, text: "A review panel passes the code for contract, correctness and security", tier: 2 };
}

function blankGoal(start: GoalStart, name: GoalName, { now, by }: Occasion): GoalState {
  const at = new Date(now).toISOString();
  // Each attempt is one iteration, so the default must not stand in the way of the count.
  const max_loop_iters = Math.max(defaultLimits.max_loop_iters, start.count ?? 0);
  const limits = { ...defaultLimits, max_loop_iters, ...limitsOf(start.budgets ?? {}) };
  return {
    ...name,
    contract: {
      objective: start.objective,
      preference: preferenceOf(start),
      criteria: [],
      out_of_scope: start.out_of_scope ?? [],
      assumptions: start.assumptions ?? [],
      at_least: start.at_least ?? null,
      count: start.count ?? null,
      produces_code: start.produces_code ?? false,
      plan_approval: start.plan_approval ?? false,
      human_review: start.human_review ?? false,
    },
    frozen: false,
    notes: "",
    started_by: by,
    started_at: at,
    ended_at: null,
    phase: "ORIENT",
    iteration: 0,
    phases: [{ phase: "ORIENT", iteration: 0, at }],
    seq: 0,
    phase_seq: 0,
    work_seq: 0,
    limits,
    allowance: { ...limits },
    spend_micros: 0,
    tokens: 0,
    worked_ms: 0,
    working_since: now,
    attempts: 0,
    stall: freshStall(),
    orientation: null,
    plan: null,
    past_plans: [],
    fixes: [],
    verifications: [],
    corrections: [],
    review_round: 0,
    verdicts: [],
    ledger: [],
    coverage: [],
    risks: [],
    blockers: [],
    metric: start.metric ? { name: start.metric.name ?? null, direction: start.metric.direction } : null,
    experiments: [],
    runs: [],
    decisions: [],
    journal: [],
    next_action: null,
    wait: null,
    paused: null,
    owner: null,
    gate: null,
    answers: [],
    amendments: [],
    ...(start.runner && { runner: start.runner }),
    ...((start.runner || by.kind === "gateway") && { awaited: { since: now, card_id: null, told: false } }),
    ...(start.workspace && { workspace: workspaceOf(start.workspace) }),
    counter: null,
    backlog: null,
  };
}
