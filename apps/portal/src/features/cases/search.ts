import type { InputOf } from "@loopgate/spec";
import { keyOf, textOf } from "../../lib/search";
import { caseStatusLooks, rolloutLooks } from "../../ui/status";

export type CaseFilters = Pick<InputOf<"list_cases">, "loop_id" | "status" | "rollout">;

export function casesSearch(search: Record<string, unknown>): CaseFilters {
  return {
    loop_id: textOf(search.loop_id),
    status: keyOf(caseStatusLooks, search.status),
    rollout: keyOf(rolloutLooks, search.rollout),
  };
}
