import { invalid, listOf, type RecordOf, Refusal } from "@loopgate/spec";
import type { Draft } from "../draft";
import { readMetrics } from "../standing/metrics";
import type { GoalState } from "../state";
import { needed } from "./ledger";

const METRICS_KEPT = 50;

type Report = RecordOf<"experiment">;

/** Adds a run to an experiment, or ends its pending one. */
export function recordExperiment(draft: Draft, report: Report): void {
  const { goal } = draft;
  nameHypothesis(goal, report);
  const metrics = readMetrics(report.output ?? "");
  stateMetric(goal, report);
  const isMeasured = report.status === "keep" || report.status === "discard";
  if (isMeasured) requireMeasure(goal, metrics);
  const pending = goal.runs.find((run) => run.experiment_id === report.id && run.status === "pending");
  const run = {
    ...draft.stamp(),
    run_id: pending?.run_id ?? `run-${goal.runs.length + 1}`,
    experiment_id: report.id,
    status: report.status,
    value: metrics.get(goal.metric?.name ?? "") ?? null,
    metrics: Array.from(metrics, ([name, value]) => ({ name, value })).slice(0, METRICS_KEPT),
  };
  if (pending) Object.assign(pending, run);
  else goal.runs.push(run);
}

function nameHypothesis({ experiments }: GoalState, { id, hypothesis }: Report): void {
  const known = experiments.find((experiment) => experiment.id === id);
  if (!known) {
    experiments.push({ id, hypothesis: needed(hypothesis, "hypothesis", "A new experiment needs its hypothesis.") });
  } else if (hypothesis !== undefined && hypothesis !== known.hypothesis) {
    throw invalid([{ path: "hypothesis", message: `Experiment ${id} tests another one. Give this one a new id.` }]);
  }
}

/** What is measured, and which way is better, is said once: runs could not be compared otherwise. */
function stateMetric(goal: GoalState, { metric, direction }: Report): void {
  const stated = goal.metric;
  if (stated && ((direction && direction !== stated.direction) || (metric && stated.name && metric !== stated.name))) {
    const aim = `${stated.direction} ${stated.name ?? "its metric"}`;
    throw new Refusal("contract_frozen", `The goal is to ${aim}, and that stays. Leave metric and direction out.`);
  }
  const way = stated?.direction ?? direction;
  if (way) goal.metric = { name: stated?.name ?? metric ?? null, direction: way };
}

function requireMeasure(goal: GoalState, metrics: Map<string, number>): void {
  const metric = needed(goal.metric, "direction", "Say which way is better: minimize or maximize.");
  const names = [...metrics.keys()];
  if (metric.name === null && names.length > 1) {
    throw invalid([{ path: "metric", message: `Say which metric counts: ${listOf(names.slice(0, 10), "or")}.` }]);
  }
  metric.name ??= names[0] ?? null;
  if (metric.name !== null && metrics.has(metric.name)) return;
  const line = `METRIC ${metric.name ?? "name"}=<number>`;
  throw invalid([
    { path: "output", message: `There is no whole line "${line}". If the run gave none, it is a crash.` },
  ]);
}
