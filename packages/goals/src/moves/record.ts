import {
  type GoalRecord,
  type GoalRecords,
  goalRecordSchema,
  goalRecordSchemas,
  invalid,
  type Problem,
  problemsOf,
  type RecordKind,
  type RecordOf,
  Refusal,
  toMicros,
} from "@loopgate/spec";
import type { Draft } from "../draft";
import { recordBaseline, recordVerdict, recordVerification } from "./evidence";
import { recordExperiment } from "./experiments";
import { recordBlocker, recordCandidate, recordCoverage, recordRisk } from "./ledger";
import { requirePhase } from "./phases";
import { recordFix, recordStep } from "./work";

const recorders: { [Kind in RecordKind]: (draft: Draft, fields: RecordOf<Kind>) => void } = {
  orientation: recordOrientation,
  step: recordStep,
  fix: recordFix,
  verification: recordVerification,
  baseline: recordBaseline,
  verdict: recordVerdict,
  candidate: recordCandidate,
  coverage: recordCoverage,
  risk: recordRisk,
  blocker: recordBlocker,
  experiment: recordExperiment,
  usage: recordUsage,
};

export function onlyCountsUsage({ kind, records = [{ kind }] }: GoalRecords): boolean {
  return records.every((each) => each.kind === "usage");
}

export function recordAll(draft: Draft, { records, kind, ...fields }: GoalRecords): void {
  if (!records) {
    if (!kind) throw invalid([{ path: "kind", message: "Give the record's kind, or a list as records." }]);
    return void record(draft, { kind, ...fields });
  }
  const [stray] = Object.entries({ kind, ...fields }).find(([, value]) => value !== undefined) ?? [];
  if (stray) throw invalid([{ path: stray, message: "With records, this belongs inside one of them." }]);
  for (const [index, given] of records.entries()) {
    try {
      const parsed = goalRecordSchema.safeParse(given);
      if (!parsed.success) throw invalid(problemsOf(parsed.error));
      if (draft.goal.gate && parsed.data.kind !== "usage") throw comesAfterGate(draft);
      record(draft, parsed.data);
    } catch (error) {
      throw error instanceof Refusal ? inList(error, index) : error;
    }
  }
}

function comesAfterGate({ goal }: Draft): Refusal {
  const gate = `The record before it opens a ${goal.gate?.gate} gate, after which work stops.`;
  return new Refusal("guard_failed", `${gate} Send the list up to that one.`);
}

function inList({ code, message, facts }: Refusal, index: number): Refusal {
  const problems = facts.errors as Problem[] | undefined;
  if (problems) return invalid(problems.map(({ path, message }) => ({ path: `records[${index}].${path}`, message })));
  return new Refusal(code, `records[${index}]: ${message} None of the list was recorded.`, facts);
}

function record(draft: Draft, given: GoalRecord): void {
  const { kind } = given;
  const parsed = goalRecordSchemas[kind].safeParse(withUsualNames(given), {
    error: (issue) => (issue.input === undefined ? `A record of kind ${kind} needs this.` : undefined),
  });
  if (!parsed.success) throw invalid(problemsOf(parsed.error));
  const about = given.step_id ?? given.criterion_id ?? given.lens ?? given.id ?? given.surface ?? null;
  const result = given.status ?? given.verdict ?? given.passed ?? null;
  draft.tell("recorded", { kind, about, result, source: draft.source });
  (recorders[kind] as (draft: Draft, fields: unknown) => void)(draft, parsed.data);
}

/** Every kind's fields are offered together, so an agent may well pick a neighbour's word for the same thing. */
function withUsualNames(given: GoalRecord): GoalRecord {
  const { kind, text, summary, reason, cost_usd, spend_usd } = given;
  if (kind === "risk" || kind === "blocker") return { ...given, text: text ?? summary ?? reason };
  return kind === "usage" ? { ...given, cost_usd: cost_usd ?? spend_usd } : given;
}

function recordOrientation({ goal }: Draft, orientation: RecordOf<"orientation">): void {
  requirePhase(goal, "An orientation", "ORIENT", "PLAN");
  goal.orientation = orientation;
}

function recordUsage({ goal }: Draft, { cost_usd, tokens }: RecordOf<"usage">): void {
  if (cost_usd === undefined && tokens === undefined) {
    throw invalid([{ path: "cost_usd", message: "Give the cost_usd or the tokens used since the last usage record." }]);
  }
  goal.spend_micros += toMicros(cost_usd ?? 0);
  goal.tokens += tokens ?? 0;
  goal.unmetered = cost_usd === undefined;
}
