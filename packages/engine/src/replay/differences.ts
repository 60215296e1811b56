import { canonicalJson, countOf } from "@loopgate/spec";
import { clip } from "../case/words";
import type { Mutation, ReplaySide } from "../recording/format";
import { groupBy } from "../recording/group-by";
import { isAsked } from "../recording/mutations";
import type { Course } from "./play";
import { describeArgs, describeCall } from "./words";

export interface Differences {
  /** These make a case `different`. */
  changes: string[];
  /** These make it `unrecorded`. */
  needs: string[];
  /** The case does the same, but asks more or less. */
  remarks: string[];
}

const UNASKED = ", and it would go out unasked";

function keyOf({ action, args }: Mutation): string {
  return canonicalJson([action, args]);
}

export function isFiltered({ outcome }: ReplaySide): boolean {
  return outcome?.code === "filtered";
}

export function questionsOf({ steps }: ReplaySide): number {
  return steps.filter(({ node, status }) => node === "wait_human" && status !== "skipped" && status !== "held").length;
}

/** Of a course that stopped for a need, nothing can be said about what it never came to. */
export function compare(before: Course, after: Course): Differences {
  const stopsAlike = canonicalJson(before.needs) === canonicalJson(after.needs);
  const isWhole = stopsAlike || after.needs.length === 0;
  const { changes, remarks } = compareMutations(before, after, isWhole);
  const [was, is] = [before.side, after.side];
  if (isFiltered(is) && !isFiltered(was)) changes.unshift("would not start, since the filter now drops its delivery");
  else if (isFiltered(was) && !isFiltered(is)) changes.unshift("would start, since the filter no longer drops it");
  else if (isWhole && is.status !== was.status) changes.push(describeEnding(was, is));

  if (isWhole && changes.length === 0 && questionsOf(is) !== questionsOf(was)) {
    remarks.push(`would ask ${countOf(questionsOf(is), "question")} instead of ${questionsOf(was)}`);
  }
  return { changes, needs: stopsAlike ? [] : after.needs, remarks };
}

function compareMutations(before: Course, after: Course, isWhole: boolean): Omit<Differences, "needs"> {
  const changes: string[] = [];
  const remarks: string[] = [];
  const added: Mutation[] = [];
  const unmatched = groupBy(before.side.mutations, keyOf);
  for (const mutation of after.side.mutations) {
    const twin = unmatched.get(keyOf(mutation))?.shift();
    if (!twin) added.push(mutation);
    else if (after.unsent.has(mutation) && !before.unsent.has(twin) && twin.how !== "held") {
      const stopped = `would now call ${describeCall(mutation)}, which was stopped before`;
      changes.push(stopped + (isAsked(mutation) ? "" : UNASKED));
    } else if (isAsked(twin) && !isAsked(mutation)) {
      changes.push(`would still call ${describeCall(mutation)}, but it would now go out unasked`);
    } else if (!isAsked(twin) && isAsked(mutation)) remarks.push(`would now ask before ${describeCall(mutation)}`);
  }

  const dropped = groupBy(isWhole ? [...unmatched.values()].flat() : [], (mutation) => mutation.action);
  for (const mutation of added) {
    const old = dropped.get(mutation.action)?.shift();
    const call = describeCall(mutation);
    const change = old ? `would now call ${call} instead of ${describeArgs(old.args)}` : `would now also call ${call}`;
    changes.push(change + (isAsked(mutation) ? "" : UNASKED));
  }
  for (const mutation of [...dropped.values()].flat()) changes.push(`would no longer call ${describeCall(mutation)}`);

  const isMoved = (mutation: Mutation, index: number): boolean =>
    keyOf(mutation) !== keyOf(after.side.mutations[index] ?? mutation);
  if (isWhole && changes.length === 0 && before.side.mutations.some(isMoved))
    changes.push("would now make its calls in another order");
  return { changes, remarks };
}

function describeEnding(before: ReplaySide, { status, outcome }: ReplaySide): string {
  const cause = status !== "completed" && outcome ? `: ${clip(outcome.reason, 300)}` : "";
  return `would now end ${status} instead of ${before.status}${cause}`;
}
