import {
  type BudgetName,
  canonicalJson,
  criterionSchema,
  goalBudgetsSchema,
  invalid,
  isJsonObject,
  type Json,
  type JsonObject,
  problemsOf,
} from "@loopgate/spec";
import type { Draft } from "../draft";
import { budgetNames, describeAmount, isUsedUp, limitsOf, usedOf } from "../standing/budgets";
import { beginRound, streakOf } from "../standing/stall";
import { criterionOf } from "./evidence";

/** Budgets as a person gave them, and the path that they came under. */
export interface GivenBudgets {
  path: string[];
  budgets: Json;
}

function setLimit(draft: Draft, name: BudgetName, limit: number): void {
  draft.amend(`budgets.${name}`, draft.goal.limits[name], limit);
  draft.goal.limits[name] = limit;
}

export function raiseBudgets(draft: Draft, { path, budgets }: GivenBudgets, exhausted: BudgetName | undefined): void {
  const parsed = goalBudgetsSchema.safeParse(budgets);
  if (!parsed.success) throw invalid(problemsOf(parsed.error, path));
  const wanted = limitsOf(parsed.data);
  for (const name of budgetNames) {
    const [from, to] = [draft.goal.limits[name], wanted[name]];
    if (typeof to !== "number" || to === from) continue;
    setLimit(draft, name, to);
    if (to > (from ?? 0) && !(name === exhausted && isUsedUp(draft.goal, name, draft.now))) continue;
    const floor = describeAmount(name, Math.max(from ?? 0, usedOf(draft.goal, draft.now)[name]));
    throw invalid([{ path: [...path, name].join("."), message: `Give the new total, which must be above ${floor}.` }]);
  }
}

/** Lets work go on past a budget that the person did not raise: as much again as the goal started with. */
export function grantAllowance(draft: Draft, name: BudgetName): void {
  const { goal, now } = draft;
  if (name === "no_progress") {
    draft.amend("budgets.no_progress.used", streakOf(goal.stall), 0);
    beginRound(goal.stall, 0);
    goal.stall.replanned = false;
  } else if (isUsedUp(goal, name, now)) {
    const used = usedOf(goal, now)[name];
    const allowance = goal.allowance[name] ?? goal.limits[name] ?? 0;
    if (name === "max_tool_calls_per_step") setLimit(draft, name, used);
    else if (name === "max_spend_usd") setLimit(draft, name, Number((used + allowance).toFixed(6)));
    else setLimit(draft, name, Math.ceil(used + (allowance || 1)));
  }
}

/** A person who sends the goal back to PLAN grants the iteration that this takes. */
export function grantIteration(draft: Draft): void {
  if (isUsedUp(draft.goal, "max_loop_iters", draft.now)) setLimit(draft, "max_loop_iters", draft.goal.iteration + 1);
}

/** Each correction names a criterion and gives the fields that change. A null check removes the check. */
export function correctCriteria(draft: Draft, corrections: Json): void {
  const { goal } = draft;
  if (goal.counter || !Array.isArray(corrections) || !corrections.every(isJsonObject)) {
    const message = goal.counter
      ? "A simple loop has a promise in place of criteria. Ask the agent to change it."
      : "Give a list of criteria, each with its id and the fields that change.";
    throw invalid([{ path: "values.criteria", message }]);
  }
  for (const [index, correction] of (corrections as JsonObject[]).entries()) {
    const old = criterionOf(goal, String(correction.id), `values.criteria[${index}].id`);
    const { check, ...merged } = { ...old, ...correction };
    const parsed = criterionSchema.safeParse(check ? { ...merged, check } : merged);
    if (!parsed.success) throw invalid(problemsOf(parsed.error, ["values", "criteria", index]));
    if (canonicalJson(parsed.data) === canonicalJson(old)) continue;
    goal.contract.criteria[goal.contract.criteria.indexOf(old)] = parsed.data;
    goal.corrections.push({ criterion_id: old.id, seq: goal.seq });
    if (canonicalJson(parsed.data.check ?? null) !== canonicalJson(old.check ?? null)) {
      goal.baselines &&= goal.baselines.filter(({ criterion_id }) => criterion_id !== old.id);
    }
    if (old.tier === 2 || parsed.data.tier === 2) goal.review_round += 1;
    draft.amend(`criteria.${old.id}`, old, parsed.data);
  }
}
