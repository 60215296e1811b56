import {
  type Criterion,
  type Evidence,
  invalid,
  type Problem,
  type RecordOf,
  Refusal,
  shorten,
  suggest,
} from "@loopgate/spec";
import type { Draft } from "../draft";
import { describeCheck, failedVerdicts, lastVerification, unverifiedCriteria } from "../standing/criteria";
import { isStalled, observe } from "../standing/stall";
import { tasksDone } from "../standing/steps";
import type { GoalState, Verification } from "../state";
import { excerptOf } from "../text";
import { openBudgetGate } from "./gates";
import { requirePhase } from "./phases";

const EXCERPT_LENGTH = 4000;
const SUPERSEDED_EXCERPT_LENGTH = 400;

type Report = RecordOf<"verification">;

export function recordVerification(draft: Draft, report: Report): void {
  const { goal } = draft;
  const criterion = criterionOf(goal, report.criterion_id, "criterion_id");
  const problems = report.passed ? misfitsOf(goal, criterion, report) : [];
  if (problems.length > 0) throw invalid(problems);
  requirePhase(goal, "A verification", "EXECUTE", "VERIFY", "REPAIR", "REVIEW_GATE", "INTEGRATE");
  const verification = saveEvidence(draft, report);
  if (goal.phase !== "VERIFY") return;
  observe(goal.stall, criterion.id, { ...verification, excerpt: report.excerpt ?? "" });
  // Until every criterion has been looked at, the round may yet bring something new.
  if (goal.stall.replanned && isStalled(goal) && unverifiedCriteria(goal).length === 0) {
    openBudgetGate(draft, "no_progress");
  }
}

/** What a criterion's check showed before any work. */
export function recordBaseline(draft: Draft, report: Report): void {
  const { goal } = draft;
  const { criterion_id, passed } = report;
  const criterion = criterionOf(goal, criterion_id, "criterion_id");
  const problems = misfitsOf(goal, criterion, report).filter(({ path }) => passed || path === "command");
  if (problems.length > 0) throw invalid(problems);
  if (goal.work_seq > 0) {
    throw new Refusal("guard_failed", "A baseline comes before the work, and work has been reported.");
  }
  const baseline = { ...draft.stamp(), criterion_id, ...findingOf(report, SUPERSEDED_EXCERPT_LENGTH) };
  goal.baselines = [...(goal.baselines ?? []).filter((other) => other.criterion_id !== criterion_id), baseline];
}

function findingOf(report: Report, length: number): Pick<Evidence, "passed" | "command" | "exit_code" | "excerpt"> {
  return {
    passed: report.passed,
    command: report.command?.trim() || null,
    exit_code: report.exit_code ?? null,
    excerpt: excerptOf(report.excerpt ?? "", length),
  };
}

export function criterionOf({ contract }: GoalState, id: string, path: string): Criterion {
  const criterion = contract.criteria.find((known) => known.id === id);
  if (criterion) return criterion;
  const ids = contract.criteria.map((known) => known.id);
  throw invalid([{ path, message: `The contract has no criterion ${id}. ${suggest(id, ids)}` }]);
}

export function saveEvidence(draft: Draft, report: Report): Verification {
  const { goal } = draft;
  const superseded = lastVerification(goal, report.criterion_id);
  if (superseded) superseded.excerpt = excerptOf(superseded.excerpt, SUPERSEDED_EXCERPT_LENGTH);
  const verification = {
    ...draft.stamp(),
    criterion_id: report.criterion_id,
    iteration: goal.iteration,
    ...findingOf(report, EXCERPT_LENGTH),
  };
  goal.verifications.push(verification);
  return verification;
}

/** Why a report that says "passed" does not prove this criterion. */
function misfitsOf(goal: GoalState, criterion: Criterion, { command, exit_code, excerpt }: Report): Problem[] {
  const { tier, check } = criterion;
  const problems: Problem[] = [];
  const fault = (path: string, message: string): number => problems.push({ path, message });
  const needsCommand = tier > 0 && (!check || "command" in check);
  const ran = command?.trim();
  if (tier === 2 && !check) {
    return [{ path: "criterion_id", message: "A tier 2 criterion is checked off by verdict records in REVIEW_GATE." }];
  }
  if (check && "command" in check && (needsCommand || ran) && ran !== check.command) {
    fault("command", `Only the criterion's own check proves it: ${shorten(describeCheck(criterion), 300)}.`);
  } else if (needsCommand && !ran) {
    fault("command", "A tier 1 criterion needs executed evidence. Give the command that you ran.");
  }
  if (exit_code !== 0 && (needsCommand || exit_code !== undefined)) {
    fault("exit_code", "A pass needs exit code 0. If the command failed, record passed: false.");
  }
  if (needsCommand && !excerpt?.trim()) {
    fault("excerpt", 'Save an excerpt of what the check showed, or "(no output)".');
  }
  if (check && "task_count" in check && tasksDone(goal) < check.task_count) {
    fault("passed", `The check asks for ${check.task_count} tasks, and ${tasksDone(goal)} steps have succeeded.`);
  }
  return problems;
}

export function recordVerdict(draft: Draft, given: RecordOf<"verdict">): void {
  const { goal } = draft;
  requirePhase(goal, "A verdict", "REVIEW_GATE");
  if (given.verdict === "pass" && failedVerdicts(goal).some(({ lens }) => lens === given.lens)) {
    throw new Refusal(
      "guard_failed",
      `The ${given.lens} lens has failed this round. Mend the work, and review it anew.`,
    );
  }
  goal.verdicts.push({ ...draft.stamp(), round: goal.review_round, ...given });
}
