import { type Follows, toMicros, toUsd } from "@loopgate/spec";
import type { GoalState } from "../state";

export const MOST_FOLLOWED = 50;

export type Earlier = Pick<GoalState, "goal_id" | "slug" | "attempts" | "spend_micros"> & { follows: Follows | null };

/** What went into the earlier goals, and into those that they followed. Each counts once. */
export function followsOf(earlier: Earlier[]): Follows | undefined {
  if (earlier.length === 0) return undefined;
  // Their own figures come last, since they are newer than what a follower noted of them.
  const efforts = [
    ...earlier.toReversed().flatMap(({ follows }) => follows?.goals ?? []),
    ...earlier.map(({ goal_id, slug, attempts, spend_micros }) => ({
      goal_id,
      slug,
      attempts,
      spend_usd: toUsd(spend_micros),
    })),
  ];
  const goals = [...new Map(efforts.map((effort) => [effort.goal_id, effort])).values()]
    .toSorted((a, b) => b.goal_id.localeCompare(a.goal_id))
    .slice(0, MOST_FOLLOWED);
  return {
    goals,
    attempts: goals.reduce((sum, { attempts }) => sum + attempts, 0),
    spend_usd: toUsd(goals.reduce((sum, { spend_usd }) => sum + toMicros(spend_usd), 0)),
  };
}
