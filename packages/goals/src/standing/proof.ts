import { type Criterion, type Evidence, type GoalHead, proofs, shorten } from "@loopgate/spec";
import type { Backlog, GoalState } from "../state";
import { lastVerification } from "./criteria";

const MOST_NAMED = 5;

type Standing = Pick<GoalHead, "proof" | "proof_gaps">;

/** How far a goal's "done" can be believed, and what stands between that and proven. */
export function proofOf(goal: GoalState): Standing {
  if (goal.phase !== "DONE") return { proof: null, proof_gaps: [] };
  if (goal.disproved) {
    const { by, note } = goal.disproved;
    return { proof: "reported", proof_gaps: [`${by.name} disproved it: ${shorten(note, 1000)}`] };
  }
  if (goal.backlog) return proofOfItems(goal.backlog);
  const hearsay = hearsayIn(goal);
  if (hearsay.length > 0) return { proof: "reported", proof_gaps: hearsay };
  const proof_gaps = [...gapsInBaseline(goal), ...gapsInChanges(goal), ...gapsInTrust(goal)];
  return { proof: proof_gaps.length > 0 ? "checked" : "proven", proof_gaps };
}

/** The baselines of the checks that failed before the work, and pass after it. */
export function turnedChecks(goal: GoalState): Evidence[] {
  return executable(goal).flatMap((criterion) => {
    const baseline = baselineOf(goal, criterion);
    return baseline && !baseline.passed ? baseline : [];
  });
}

function executable({ contract }: GoalState): Criterion[] {
  return contract.criteria.filter(({ tier }) => tier === 1);
}

/** A count of tasks is zero before any work, so its failing then shows nothing. */
function baselineOf(goal: GoalState, { id, check }: Criterion): Evidence | undefined {
  if (check && "task_count" in check) return undefined;
  const baseline = goal.baselines?.find(({ criterion_id, source }) => criterion_id === id && source === "executed");
  return baseline?.command === lastVerification(goal, id)?.command ? baseline : undefined;
}

function named(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return `${names.slice(0, MOST_NAMED).join(", ")}${more}`;
}

function hearsayIn(goal: GoalState): string[] {
  const criteria = executable(goal);
  if (criteria.length === 0) return ["No criterion has a check that could be run."];
  const evidence = new Map(criteria.map(({ id }) => [id, lastVerification(goal, id)]));
  const commands = Array.from(evidence.values(), (each) => each?.command);
  const unproven = criteria.filter((criterion) => {
    const last = evidence.get(criterion.id);
    if (last?.source !== "executed") return true;
    // A command that several criteria share is the own of those that name it, or that were measured by it beforehand.
    const isShared = commands.indexOf(last.command) !== commands.lastIndexOf(last.command);
    return isShared && !criterion.check && !baselineOf(goal, criterion);
  });
  if (unproven.length === 0) return [];
  return [`No check of its own was run for ${named(unproven.map(({ id }) => id))}: that rests on what was reported.`];
}

function gapsInBaseline(goal: GoalState): string[] {
  if (turnedChecks(goal).length > 0) return [];
  if (!executable(goal).some((criterion) => baselineOf(goal, criterion))) {
    return ["The checks were not run before the work, so they may have passed all along."];
  }
  return [`The checks passed from the start${goal.changes?.files === 0 ? ", and nothing changed" : ""}.`];
}

function gapsInChanges({ changes, workspace, verifications }: GoalState): string[] {
  if (changes?.protected.length) return [`Protected files were edited or deleted: ${named(changes.protected)}.`];
  const isKnown = changes ? changes.seq > (verifications.at(-1)?.seq ?? 0) && !changes.partial : !workspace;
  return isKnown
    ? []
    : ["What changed in the folder was not seen from start to end, so a test may have been weakened."];
}

function gapsInTrust(goal: GoalState): string[] {
  const records = executable(goal).flatMap((each) => [lastVerification(goal, each.id), baselineOf(goal, each)]);
  const doubted = [...records, goal.changes].find((record) => record && !record.trusted);
  if (!doubted) return [];
  return [`The evidence came from ${doubted.by.name}, which is not a personal key and did not have run_goals.`];
}

/** A backlog is as good as its weakest item. */
function proofOfItems({ items }: Backlog): Standing {
  const having = (proof: string): string[] =>
    items.filter((item) => (item.proof ?? "reported") === proof).map(({ slug }) => slug ?? "");
  const weaker = proofs.filter((proof) => proof !== "proven" && having(proof).length > 0);
  return {
    proof: weaker.at(-1) ?? "proven",
    proof_gaps: weaker.map((proof) => `These items are only ${proof}: ${named(having(proof))}.`),
  };
}
