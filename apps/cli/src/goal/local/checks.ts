import { readMetrics } from "@loopgate/goals";
import { type Criterion, type CriterionCheck, type GoalDetail, type RecordOf, suggest } from "@loopgate/spec";
import { Failure } from "../../failure";
import type { CheckOrders } from "../orders";
import { type ChildOptions, type Ending, runChild } from "./child";
import { requireConsent } from "./consent";
import { checkFile } from "./files";

const MOST_METRICS = 1000;

export interface Check {
  criterion_id: string;
  check: CriterionCheck;
  /** It was named for this criterion. One that only stands in proves nothing, and counts as reported. */
  isOwn: boolean;
}

export type Metrics = Map<string, number>;

export interface Finding extends Pick<Check, "isOwn"> {
  verification: RecordOf<"verification">;
  metrics: Metrics;
}

/** The checks that a machine can make. Typed commands stand in for a tier 1 criterion that names none. */
export function checksOf(criteria: Criterion[], { checks: typed, checkFor }: CheckOrders): Check[] {
  const standIn = typed.length > 1 ? typed.map((each) => `(${each})`).join(" && ") : typed[0];
  return criteria.flatMap(({ id, tier, check }): Check | [] => {
    const own = check ?? (tier < 2 && Object.hasOwn(checkFor, id) && { command: checkFor[id] as string });
    if (own) return { criterion_id: id, check: own, isOwn: true };
    return tier === 1 && standIn ? { criterion_id: id, check: { command: standIn }, isOwn: false } : [];
  });
}

/** So that a --check-for that would have no effect is not taken in silence. */
export function requireCriteriaFor(checkFor: CheckOrders["checkFor"] | undefined, criteria: Criterion[]): void {
  const ids = criteria.map(({ id }) => id);
  for (const [id, command] of ids.length > 0 ? Object.entries(checkFor ?? {}) : []) {
    const criterion = criteria.find((each) => each.id === id);
    if (!criterion) throw new Failure(`--check-for: the goal has no criterion ${id}. ${suggest(id, ids)}`, "usage");
    const { check, tier } = criterion;
    if (check ? "command" in check && check.command === command : tier < 2) continue;
    throw new Failure(`--check-for: ${id} is proven by ${check ? "a check of its own" : "a review panel"}.`, "usage");
  }
}

/** Call it before `runCheck`. Only the goal's own commands can be new: the others were typed. */
export async function confirmCommands(criteria: Criterion[]): Promise<void> {
  for (const { check } of criteria) if (check && "command" in check) await requireConsent(check.command);
}

export function noteMetric(metrics: Metrics, line: string): void {
  for (const [name, value] of readMetrics(line)) {
    if (metrics.size < MOST_METRICS || metrics.has(name)) metrics.set(name, value);
  }
}

export async function runCommand(command: string, options: ChildOptions): Promise<Ending & { metrics: Metrics }> {
  const metrics: Metrics = new Map();
  return { ...(await runChild(command, { ...options, onLine: (line) => noteMetric(metrics, line) })), metrics };
}

/** `goal` must have its history. */
export async function runCheck(
  { criterion_id, check, isOwn }: Check,
  goal: GoalDetail,
  options: ChildOptions,
): Promise<Finding> {
  if ("command" in check) {
    const { code, excerpt, metrics } = await runCommand(check.command, options);
    const ran = { command: check.command, exit_code: code, excerpt: excerpt || "(no output)" };
    return { verification: { criterion_id, passed: code === 0, ...ran }, metrics, isOwn };
  }
  const found = "task_count" in check ? countTasks(goal, check.task_count) : await checkFile(check, options.folder);
  return { verification: { criterion_id, ...found }, metrics: new Map(), isOwn };
}

function countTasks({ history }: GoalDetail, wanted: number): { passed: boolean; excerpt: string } {
  const done = history?.plans.flatMap(({ steps }) => steps).filter(({ status }) => status === "succeeded").length ?? 0;
  return { passed: done >= wanted, excerpt: `${done} of ${wanted} tasks are done.` };
}

export function describeFinding({
  criterion_id,
  passed,
  command,
  exit_code,
  excerpt = "",
}: Finding["verification"]): string[] {
  const outcome = `${passed ? "Passed" : "Failed"} ${criterion_id}`;
  if (command === undefined) return [`${outcome}: ${excerpt}`];
  return passed
    ? [`${outcome}: ${command}`]
    : [`${outcome}: ${command} (exit code ${exit_code})`, excerpt.replace(/^/gm, "  | ")];
}
