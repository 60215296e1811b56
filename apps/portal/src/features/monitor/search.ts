import type { MonitorRange } from "@loopgate/spec";
import { keyOf, textOf } from "../../lib/search";

export const rangeLabels: Record<MonitorRange, string> = {
  "1h": "1 hour",
  "24h": "24 hours",
  "7d": "7 days",
  "30d": "30 days",
};

export interface MonitorFilters {
  range?: MonitorRange;
  loop_id?: string;
}

export function monitorSearch(search: Record<string, unknown>): MonitorFilters {
  return { range: keyOf(rangeLabels, search.range), loop_id: textOf(search.loop_id) };
}
