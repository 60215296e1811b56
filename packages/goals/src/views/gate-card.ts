import { describeChanges, type Input, type JsonObject, shorten } from "@loopgate/spec";
import type { GateCard } from "../draft";
import { budgetNames, budgetWords, describeAmount, usedOf } from "../standing/budgets";
import { criterionStatus, describeCheck, evidenceOf } from "../standing/criteria";
import { stillMissing } from "../standing/missing";
import { stepStatus } from "../standing/steps";
import type { Gate, GoalState } from "../state";
import { excerptOf } from "../text";

/** What a person needs in order to judge a gate without opening anything else. */
export function gateCardOf(goal: GoalState, gate: Gate, now: number): GateCard {
  const hasPhases = !goal.counter && !goal.backlog;
  const used = usedOf(goal, now);
  const amountsOf = (name: keyof typeof used): string => {
    const limit = goal.limits[name];
    return `${describeAmount(name, used[name])} of ${limit === null ? "no limit" : describeAmount(name, limit)}`;
  };
  const limited = hasPhases ? budgetNames.filter((name) => goal.limits[name] !== null) : [];
  const details = {
    objective: goal.contract.objective,
    if_you_approve: effectOfApproval(goal, gate),
    budget: gate.budget ? `${gate.budget}: ${amountsOf(gate.budget)}` : [],
    blockers: [...new Set(goal.blockers.filter(({ cleared }) => !cleared).map(({ text }) => text))],
    changes: goal.changes ? describeChanges(goal.changes) : [],
    diff: (gate.gate === "review" && goal.changes?.diff) || [],
    plan: planOf(goal),
    criteria: criteriaOf(goal),
    out_of_scope: goal.contract.out_of_scope,
    assumptions: goal.contract.assumptions,
    risks: goal.risks.map(({ text }) => text),
    missing: gate.gate === "plan" ? [] : stillMissing(goal, now),
    recent_fixes: goal.fixes.slice(-3).map(({ summary }) => summary),
    recent_journal: goal.journal.slice(-3).map(({ text }) => text),
    budgets_used: limited.map((name) => `${budgetWords[name]}: ${amountsOf(name)}`),
  };
  const raisable = gate.budget ? [gate.budget, ...limited.filter((name) => name !== gate.budget)] : limited;
  const fields = (gate.gate === "budget" ? raisable : []).map(
    (name): Input => ({
      name,
      type: name === "max_wall_clock" ? "string" : "number",
      description: `A new total for ${budgetWords[name]}${name === "max_wall_clock" ? ", such as 2h" : ""}. Used: ${amountsOf(name)}.`,
    }),
  );
  const filled = Object.fromEntries(Object.entries(details).filter(([, value]) => value.length > 0));
  return { card_id: gate.card_id, gate: gate.gate, question: gate.question, details: filled, fields };
}

function effectOfApproval(goal: GoalState, { gate, budget, step_id, interrupted }: Gate): string {
  if (!goal.gate) return "The goal goes on waiting, and you are not asked again.";
  if (gate === "plan") return "The agent carries the plan out. If you amend, it plans again with your note.";
  if (gate === "review") return "The agent may finish. If you amend, it plans more work with your note.";
  if (goal.backlog) return "The dropped items go back into the backlog.";
  if (goal.counter) return "The issues are cleared, and the loop goes on.";
  const back = `The work goes on in ${interrupted}`;
  if (step_id) return `${back}, and the step may be tried once more.`;
  if (budget === "max_tool_calls_per_step") return `${back}, and the limit rises to what this step used.`;
  return budget ? `${back} with as much again as it started with, unless you give a new total.` : `${back}.`;
}

function planOf(goal: GoalState): JsonObject[] {
  const { plan } = goal;
  if (!plan) return [];
  return plan.steps.map((step) => {
    const errors = step.results.at(-1)?.errors ?? [];
    return {
      id: step.id,
      name: step.name,
      done_when: step.done_when,
      ...(step.depends_on?.length ? { depends_on: step.depends_on } : {}),
      status: stepStatus(goal, plan, step),
      ...(errors.length > 0 ? { errors: shorten(errors.join("; "), 1000) } : {}),
    };
  });
}

function criteriaOf(goal: GoalState): JsonObject[] {
  return goal.contract.criteria.map((criterion) => {
    const evidence = evidenceOf(goal, criterion);
    const how = evidence?.source === "executed" ? "run by the loopgate command" : "its own word";
    return {
      id: criterion.id,
      text: criterion.text,
      tier: criterion.tier,
      ...(criterion.check && { check: describeCheck(criterion) }),
      status: criterionStatus(goal, criterion),
      ...(evidence && { evidence: excerptOf(evidence.excerpt, 1000), reported_by: `${evidence.by.name} (${how})` }),
    };
  });
}
