import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type GoalDetail, isJsonNumber, type MetricRun } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { type Finding, type Metrics, runCommand } from "../local/checks";
import { NEXT_ACTION, type Run, whileWorking } from "./run";

const METRICS_SENT = 50;

/** Records what the agent's last change measured. */
export async function recordExperiment(run: Run, goal: GoalDetail, findings: Finding[]): Promise<void> {
  const fixes = goal.fixes.filter(({ iteration }) => iteration === goal.iteration);
  const id = `try-${goal.iteration}.${fixes.length}`;
  if (goal.experiments.some((known) => known.id === id)) return;
  const hasPassed = findings.every(({ verification }) => verification.passed);
  const executed = await measure(run, goal, findings);
  const claimed = hasPassed && executed.size === 0 ? usableClaim(run, goal) : undefined;
  const metrics = claimed ?? executed;
  const metric = goal.metric?.name ?? [...metrics.keys()][0];
  const value = metrics.get(metric ?? "");
  const status = hasPassed ? statusOf(goal, value) : "checks_failed";
  const others = [...metrics].filter(([name]) => name !== metric).slice(0, METRICS_SENT - 1);
  const measured = value === undefined ? others : [[metric, value], ...others];
  await run.link.move(goal, claimed ? "record" : "record_executed", {
    kind: "experiment",
    id,
    hypothesis: fixes.at(-1)?.summary ?? goal.steps.at(-1)?.results.at(-1)?.next_hint ?? "None was stated.",
    status,
    output: measured.map(([name, amount]) => `METRIC ${name}=${amount}`).join("\n"),
    metric,
    direction: goal.metric?.direction ?? "minimize",
  });
  const result = value === undefined ? `no line "METRIC ${metric ?? "<name>"}=<number>"` : `${metric}=${value}`;
  const commit = status === "keep" && (await snapshot());
  const journal = `${id}: ${status}, ${result}.${commit ? ` Its tracked files are in git commit ${commit}.` : ""}`;
  warn(journal);
  await run.link.move(goal, "checkpoint", { journal, next_action: NEXT_ACTION });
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

/** A commit of the tracked files as they are. It is on no branch, and the files stay untouched. */
async function snapshot(): Promise<string | undefined> {
  const git = async (...args: string[]): Promise<string> => (await promisify(execFile)("git", args)).stdout.trim();
  try {
    return (await git("stash", "create")) || (await git("rev-parse", "HEAD"));
  } catch {
    return undefined;
  }
}

/** `goal` must have its whole journal. */
export function bestRunNote({ best_run, metric, runs, journal }: GoalDetail): string | undefined {
  if (!best_run) return undefined;
  const { run_id, experiment_id, value, source } = best_run;
  const hearsay = source === "reported" ? ", by the agent's word" : "";
  const best = `The best run is ${run_id} (${experiment_id}), with ${metric?.name}=${value}${hearsay}.`;
  if (runs.at(-1)?.run_id === run_id) return best;
  const entry = journal.findLast(({ text }) => text.startsWith(`${experiment_id}: `));
  const commit = /git commit ([0-9a-f]+)\.$/.exec(entry?.text ?? "")?.[1];
  const wayBack = commit ? ` For the best one's tracked files: \`git restore --source ${commit} .\`` : "";
  return `${best}\nThe working folder holds a later run.${wayBack}`;
}
