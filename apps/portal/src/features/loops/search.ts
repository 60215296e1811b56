import type { LoopStatus, Rollout } from "@loopgate/spec";
import { keyOf, oneOf, textOf } from "../../lib/search";
import { loopStatusLooks, rolloutLooks } from "../../ui/status";

export const statusFilters = { ...loopStatusLooks, all: { label: "All, ended too" } };

export interface LoopFilters {
  search?: string;
  /** Unset, the list has the loops that are not rejected or retired. */
  status?: LoopStatus | "all";
  rollout?: Rollout;
}

export function loopsSearch(search: Record<string, unknown>): LoopFilters {
  return {
    search: textOf(search.search),
    status: keyOf(statusFilters, search.status),
    rollout: keyOf(rolloutLooks, search.rollout),
  };
}

const loopTabs = ["overview", "changes", "held", "cases", "firings", "regressions", "history", "spec"] as const;
export type LoopTab = (typeof loopTabs)[number];

export function loopSearch(search: Record<string, unknown>): { tab?: LoopTab } {
  return { tab: oneOf(loopTabs, search.tab) };
}
