import {
  type BudgetName,
  type BudgetsView,
  describeDuration,
  durationMs,
  type GoalBudgets,
  toUsd,
} from "@loopgate/spec";
import type { GoalState, Limits } from "../state";
import { streakOf } from "./stall";
import { elapsedMs } from "./status";

export const defaultLimits = {
  max_loop_iters: 8,
  max_repair_rounds: 3,
  max_step_retries: 2,
  max_tool_calls_per_step: 25,
  no_progress: 2,
  max_wall_clock: null,
  max_spend_usd: null,
} satisfies Limits;

export const budgetNames = Object.keys(defaultLimits) as BudgetName[];

export const budgetWords: Record<BudgetName, string> = {
  max_loop_iters: "planning rounds",
  max_repair_rounds: "repair rounds for one plan",
  max_step_retries: "retries of one step",
  max_tool_calls_per_step: "tool calls for one step",
  no_progress: "verifications in a row with the same failure",
  max_wall_clock: "time since the start",
  max_spend_usd: "spend",
};

export function limitsOf({ max_wall_clock, ...counts }: GoalBudgets): Partial<Limits> {
  const given = Object.fromEntries(Object.entries(counts).filter(([, limit]) => limit !== undefined));
  return max_wall_clock ? { ...given, max_wall_clock: durationMs(max_wall_clock) / 1000 } : given;
}

export function usedOf(goal: GoalState, now: number): Record<BudgetName, number> {
  const results = goal.plan?.steps.map((step) => step.results) ?? [];
  return {
    max_loop_iters: goal.iteration,
    max_repair_rounds: goal.plan?.repair_rounds ?? 0,
    max_step_retries: Math.max(0, ...results.map((attempts) => attempts.length - 1)),
    max_tool_calls_per_step: Math.max(0, ...results.flat().map((result) => result.tool_calls ?? 0)),
    no_progress: streakOf(goal.stall),
    max_wall_clock: elapsedMs(goal, now) / 1000,
    max_spend_usd: toUsd(goal.spend_micros),
  };
}

/** Tool calls and spend are reported afterwards, and reaching their limit is fine. The others then allow no more. */
export function isUsedUp(goal: GoalState, name: BudgetName, now: number): boolean {
  const [used, limit] = [usedOf(goal, now)[name], goal.limits[name]];
  if (limit === null) return false;
  return name === "max_tool_calls_per_step" || name === "max_spend_usd" ? used > limit : used >= limit;
}

/** A budget that no guard can hold in advance, and that has now been passed. */
export function overrunOf(goal: GoalState, now: number): BudgetName | undefined {
  const unguarded = ["max_wall_clock", "max_spend_usd", "max_tool_calls_per_step"] as const;
  return unguarded.find((name) => isUsedUp(goal, name, now));
}

export function budgetsOf(goal: GoalState, now: number): BudgetsView {
  const used = usedOf(goal, now);
  used.max_wall_clock = Math.floor(used.max_wall_clock);
  return Object.fromEntries(
    budgetNames.map((name) => [name, { limit: goal.limits[name], used: used[name] }]),
  ) as BudgetsView;
}

export function describeAmount(name: BudgetName, amount: number): string {
  if (name === "max_wall_clock") return describeDuration(amount < 1 ? amount * 1000 : Math.floor(amount) * 1000);
  return name === "max_spend_usd" ? `$${Number(amount.toFixed(6))}` : String(amount);
}
