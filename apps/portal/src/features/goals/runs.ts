import type { GoalDetail, MetricRun } from "@loopgate/spec";
import { Check, CircleDashed, CircleX, Minus, Trophy } from "lucide-react";
import type { Look } from "../../ui/status";

export interface Trial {
  /** Its place among the goal's runs, from 1. */
  number: number;
  hypothesis: string;
  value: number | null;
  standing: MetricRun["status"] | "best";
}

export const trialLooks: Record<Trial["standing"], Look & { color: string }> = {
  best: { label: "Best run", tone: "ok", icon: Trophy, color: "var(--color-ok-fill)" },
  keep: { label: "Kept", tone: "accent", icon: Check, color: "var(--color-primary)" },
  discard: { label: "Discarded", tone: "neutral", icon: Minus, color: "var(--color-muted)" },
  pending: { label: "Pending", tone: "warn", icon: CircleDashed, color: "var(--color-warn-fill)" },
  checks_failed: { label: "Checks failed", tone: "danger", icon: CircleX, color: "var(--color-danger-fill)" },
  crash: { label: "Crashed", tone: "danger", icon: CircleX, color: "var(--color-danger-fill)" },
};

export function trialsOf({ runs, experiments, best_run }: GoalDetail): Trial[] {
  const hypotheses = new Map(experiments.map(({ id, hypothesis }) => [id, hypothesis]));
  return runs.map(({ run_id, experiment_id, value, status }, position) => ({
    number: position + 1,
    hypothesis: hypotheses.get(experiment_id) ?? experiment_id,
    value: value === null ? null : Number(value),
    standing: run_id === best_run?.run_id ? "best" : status,
  }));
}

/** Never rounded, since two runs may differ only in the last digit. */
export function formatMetric(value: number): string {
  const size = Math.abs(value);
  const notation = size !== 0 && (size < 1e-4 || size >= 1e9) ? "scientific" : "standard";
  return value.toLocaleString("en-US", { maximumSignificantDigits: 21, notation });
}
