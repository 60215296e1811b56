import { type GoalDetail, isJsonNumber, type MetricRun } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { type Finding, type Metrics, runCommand } from "../local/checks";
import { Snapshots } from "../local/snapshot";
import { NEXT_ACTION, type Run, whileWorking } from "./run";

const METRICS_SENT = 50;
const PUT_BACK = " The best run's files were put back.";

interface Experiment {
  id: string;
  hypothesis: string;
  findings: Finding[];
  metrics: Metrics;
  isHearsay?: boolean;
}

/** What there was before the work is the first run to beat. */
export async function recordBaselineRun(run: Run, goal: GoalDetail, findings: Finding[]): Promise<void> {
  if (goal.runs.length > 0) return;
  const metrics = await measure(run, goal, findings);
  if (metrics.size > 0) await record(run, goal, { id: "baseline", hypothesis: "No change.", findings, metrics });
}

/** Records what the agent's last change measured. Gives whether that change was undone. */
export async function recordExperiment(run: Run, goal: GoalDetail, findings: Finding[]): Promise<boolean> {
  const fixes = goal.fixes.filter(({ iteration }) => iteration === goal.iteration);
  const id = `try-${goal.iteration}.${fixes.length}`;
  if (goal.experiments.some((known) => known.id === id)) return false;
  const executed = await measure(run, goal, findings);
  const claimed = havePassed(findings) && executed.size === 0 ? usableClaim(run, goal) : undefined;
  const hypothesis = fixes.at(-1)?.summary ?? goal.steps.at(-1)?.results.at(-1)?.next_hint ?? "None was stated.";
  return record(run, goal, { id, hypothesis, findings, metrics: claimed ?? executed, isHearsay: Boolean(claimed) });
}

function havePassed(findings: Finding[]): boolean {
  return findings.every(({ verification }) => verification.passed);
}

async function record(run: Run, goal: GoalDetail, experiment: Experiment): Promise<boolean> {
  const { id, hypothesis, findings, metrics, isHearsay } = experiment;
  const metric = goal.metric?.name ?? [...metrics.keys()][0];
  const value = metrics.get(metric ?? "");
  const status = havePassed(findings) ? statusOf(goal, value) : "checks_failed";
  const others = [...metrics].filter(([name]) => name !== metric).slice(0, METRICS_SENT - 1);
  const measured = value === undefined ? others : [[metric, value], ...others];
  await run.link.move(goal, isHearsay ? "record" : "record_executed", {
    kind: "experiment",
    id,
    hypothesis,
    status,
    output: measured.map(([name, amount]) => `METRIC ${name}=${amount}`).join("\n"),
    metric,
    direction: goal.metric?.direction ?? "minimize",
  });
  const snapshots = await Snapshots.of(run.memo);
  const kept = status === "keep" && run.memo.start?.tree && (await snapshots.keep(id).catch(() => undefined));
  // A worktree is the goal's own, and what it holds at the end is committed.
  const best = (status === "discard" || status === "crash") && run.memo.worktree && commitOfBest(goal);
  if (best) await snapshots.putBack(best);
  const result = value === undefined ? `no line "METRIC ${metric ?? "<name>"}=<number>"` : `${metric}=${value}`;
  const journal = `${id}: ${status}, ${result}.${kept ? ` Its files are in git commit ${kept}.` : best ? PUT_BACK : ""}`;
  warn(journal);
  await run.link.move(goal, "checkpoint", { journal, next_action: NEXT_ACTION });
  return Boolean(best);
}

/** The agent's own numbers count only where no command gives any, and are recorded as its word. */
function usableClaim(run: Run, { runs }: GoalDetail): Metrics | undefined {
  const isUnmeasured = !run.measure && runs.every(({ source, value }) => source === "reported" || value === null);
  return isUnmeasured && run.claimed?.size ? run.claimed : undefined;
}

async function measure(run: Run, goal: GoalDetail, findings: Finding[]): Promise<Metrics> {
  const { measure: command } = run;
  const isAmongChecks = findings.some(({ verification }) => verification.command === command);
  if (!command || isAmongChecks) return new Map(findings.flatMap(({ metrics }) => [...metrics]));
  const { code, metrics } = await whileWorking(run, goal, (options) => runCommand(command, options));
  return code === 0 ? metrics : new Map();
}

function statusOf({ best_run, metric }: GoalDetail, value: number | undefined): MetricRun["status"] {
  if (value === undefined) return "crash";
  if (!isJsonNumber(best_run?.value)) return "keep";
  return (metric?.direction === "maximize" ? value > best_run.value : value < best_run.value) ? "keep" : "discard";
}

/** `goal` must have its whole journal. */
function entryOf({ journal }: GoalDetail, run: MetricRun | null | undefined): string {
  return journal.findLast(({ text }) => run && text.startsWith(`${run.experiment_id}: `))?.text ?? "";
}

function commitOfBest(goal: GoalDetail): string | undefined {
  return /git commit ([0-9a-f]+)\.$/.exec(entryOf(goal, goal.best_run))?.[1];
}

/** Whether the folder has moved on from the best run. */
export function holdsLaterRun(goal: GoalDetail): boolean {
  const last = goal.runs.at(-1);
  return last?.run_id !== goal.best_run?.run_id && !entryOf(goal, last).endsWith(PUT_BACK);
}

export function bestRunNote(goal: GoalDetail): string | undefined {
  if (!goal.best_run) return undefined;
  const { run_id, experiment_id, value, source } = goal.best_run;
  const hearsay = source === "reported" ? ", by the agent's word" : "";
  const best = `The best run is ${run_id} (${experiment_id}), with ${goal.metric?.name}=${value}${hearsay}.`;
  if (!holdsLaterRun(goal)) return best;
  const commit = commitOfBest(goal);
  const wayBack = commit ? ` For the best one's files: \`git restore --source ${commit} .\`` : "";
  return `${best}\nThe working folder holds a later run.${wayBack}`;
}
