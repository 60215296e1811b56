import { type Criterion, type CriterionView, type Evidence, lenses, type PanelVerdict } from "@loopgate/spec";
import type { GoalState, Verification } from "../state";

type CriterionStatus = CriterionView["status"];

export function lastVerification(goal: GoalState, criterionId: string): Verification | undefined {
  return goal.verifications.findLast((verification) => verification.criterion_id === criterionId);
}

/** Each lens's last word in the latest round, unless work has been reported since. */
function panelOf(goal: GoalState): PanelVerdict[] {
  const counted = goal.verdicts.filter(({ round, seq }) => round === goal.review_round && seq > goal.work_seq);
  return lenses.flatMap((lens) => counted.findLast((verdict) => verdict.lens === lens) ?? []);
}

export function failedVerdicts(goal: GoalState): PanelVerdict[] {
  return panelOf(goal).filter(({ verdict }) => verdict === "fail");
}

export function unheardLenses(goal: GoalState): PanelVerdict["lens"][] {
  return lenses.filter((lens) => !panelOf(goal).some((verdict) => verdict.lens === lens));
}

export function criterionStatus(goal: GoalState, criterion: Criterion): CriterionStatus {
  const checked = verificationStatus(goal, criterion);
  if (criterion.tier < 2 || checked === "failed") return checked;
  if (failedVerdicts(goal).length > 0) return "failed";
  if (unheardLenses(goal).length === 0) return "passed";
  return goal.verdicts.length > 0 && panelOf(goal).length === 0 ? "stale" : "unchecked";
}

function verificationStatus(goal: GoalState, { id }: Criterion): CriterionStatus {
  const last = lastVerification(goal, id);
  if (!last) return "unchecked";
  const correctedAt = goal.corrections.findLast(({ criterion_id }) => criterion_id === id)?.seq ?? 0;
  if (last.seq <= Math.max(goal.work_seq, correctedAt)) return "stale";
  return last.passed ? "passed" : "failed";
}

export function criteriaThatAre(goal: GoalState, ...statuses: CriterionStatus[]): Criterion[] {
  return goal.contract.criteria.filter((criterion) => statuses.includes(criterionStatus(goal, criterion)));
}

export function unmetCriteria(goal: GoalState): Criterion[] {
  return criteriaThatAre(goal, "unchecked", "failed", "stale");
}

/** The tier 0 and 1 criteria that have not been looked at since the last work. */
export function unverifiedCriteria(goal: GoalState): Criterion[] {
  return criteriaThatAre(goal, "unchecked", "stale").filter(({ tier }) => tier < 2);
}

export function evidenceOf(goal: GoalState, criterion: Criterion): Evidence | null {
  const last = lastVerification(goal, criterion.id);
  if (last && (criterion.tier < 2 || verificationStatus(goal, criterion) === "failed")) {
    const { criterion_id: _criterion, iteration: _iteration, ...evidence } = last;
    return evidence;
  }
  const panel = criterion.tier === 2 ? panelOf(goal) : [];
  const [newest] = panel.toSorted((a, b) => b.seq - a.seq);
  if (!newest) return null;
  return {
    seq: newest.seq,
    at: newest.at,
    by: newest.by,
    source: panel.every(({ source }) => source === "executed") ? "executed" : "reported",
    passed: criterionStatus(goal, criterion) === "passed",
    command: null,
    exit_code: null,
    excerpt: panel.map(({ lens, verdict, reason }) => `${lens} ${verdict}: ${reason}`).join("\n"),
  };
}

/** A criterion's check in words, or nothing if it has none. */
export function describeCheck({ check }: Criterion): string {
  if (!check) return "";
  if ("command" in check) return `run \`${check.command}\``;
  if ("file_exists" in check) return `the file ${check.file_exists} exists`;
  if ("task_count" in check) return `${check.task_count} or more tasks are done`;
  return `${check.content_match.path} contains ${JSON.stringify(check.content_match.text)}`;
}
