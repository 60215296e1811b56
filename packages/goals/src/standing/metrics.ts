import type { MetricRun } from "@loopgate/spec";
import type { GoalState } from "../state";
import { linesOf } from "../text";

const METRIC_LINE = /^metric[ \t]+([^\s=]+)=([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i;

/** The finite values of the whole lines `METRIC name=value` in an output. The last of a name wins. */
export function readMetrics(text: string): Map<string, number> {
  const metrics = new Map<string, number>();
  for (const line of linesOf(text)) {
    const [, name, value] = METRIC_LINE.exec(line.trim()) ?? [];
    if (name && Number.isFinite(Number(value))) metrics.set(name, Number(value));
  }
  return metrics;
}

/** The best of the runs that were kept or, if none was, of those discarded. The earlier wins a tie. */
export function bestRun({ runs, metric }: GoalState): MetricRun | null {
  const kept = runs.filter(({ status }) => status === "keep");
  const measured = kept.length > 0 ? kept : runs.filter(({ status }) => status === "discard");
  const sign = metric?.direction === "maximize" ? -1 : 1;
  // A value past 2^53 comes back from storage as a bigint.
  return measured.toSorted((a, b) => sign * (Number(a.value) - Number(b.value)))[0] ?? null;
}
