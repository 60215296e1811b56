import { keyOf, oneOf, textOf } from "../../lib/search";
import { goalStatusLooks } from "./looks";

export const goalFilters = { open: { label: "Not ended" }, ...goalStatusLooks };

export interface GoalFilters {
  search?: string;
  status?: keyof typeof goalFilters;
}

export function goalsSearch(search: Record<string, unknown>): GoalFilters {
  return { search: textOf(search.search), status: keyOf(goalFilters, search.status) };
}

const goalTabs = ["overview", "ledger", "journal", "contract"] as const;
export type GoalTab = (typeof goalTabs)[number];

export function goalSearch(search: Record<string, unknown>): { tab?: GoalTab } {
  return { tab: oneOf(goalTabs, search.tab) };
}
