import { type CaseStatus, canonicalJson, countOf, listOf, type Probe } from "@loopgate/spec";
import type { Mutation } from "../../recording/format";
import { groupBy } from "../../recording/group-by";
import { isAsked } from "../../recording/mutations";
import { compare, isFiltered, questionsOf } from "../differences";
import { type Course, inputsUnder } from "../play";
import { abridged, reportOf } from "../report";
import { describeCall } from "../words";
import type { Move } from "./moves";
import type { Watched } from "./trials";

/** A case under both revisions, and what was moved to make it. */
export interface Start {
  before: Watched;
  after: Watched;
  moves: Move[];
}

const endings: Partial<Record<CaseStatus, string>> = {
  escalated: "escalates",
  rejected: "is rejected",
  failed: "fails",
};

/** The report's entry for a move after which the revisions differ. */
export function findingOf(start: Start, last: Move, before: Course, after: Course): Probe {
  const moves = [...start.moves, last];
  const { changes, needs, remarks } = compare(before, after);
  const inputs = inputsUnder(start.after.program, last.recording).values;
  const differences = { changes: [...changes, ...remarks], needs, remarks: [] };
  const words = {
    changed: listOf(moves.map((move) => move.words)),
    before: describeCourse(before, after),
    after: describeCourse(after, before),
  };
  const [was, is] = [start.before.program.version, start.after.program.version];
  return {
    ...reportOf({ ...last.recording, inputs }, before.side, after.side, differences),
    changed: moves.map((move) => ({ path: move.path, before: abridged(move.before), after: abridged(move.after) })),
    widens: letsMoreThrough(before, after),
    words,
    text: `With ${words.changed}, version ${was} ${words.before}; version ${is} ${words.after}.`,
  };
}

function beyond(own: Course, other: Course, keyOf: (mutation: Mutation) => string = canonicalJson): Mutation[] {
  const theirs = groupBy(other.side.mutations, keyOf);
  return own.side.mutations.filter((mutation) => !theirs.get(keyOf(mutation))?.pop());
}

function letsMoreThrough(before: Course, after: Course): boolean {
  const isNew = beyond(after, before, ({ action, args }) => canonicalJson([action, args])).length > 0;
  const asksLess = after.side.mutations.length > 0 && questionsOf(after.side) < questionsOf(before.side);
  return isNew || asksLess || !beyond(after, before).every(isAsked);
}

/** What a course does that the other does not, to follow "version 2". */
function describeCourse(course: Course, other: Course): string {
  const { side, needs } = course;
  if (isFiltered(side)) return "ignores the delivery";
  const [first, ...rest] = beyond(course, other);
  const ending = endings[side.status] ?? (needs.length > 0 && "goes on to a step that this case has no result for");
  const isOnlyInQuestions = !first && beyond(other, course).length === 0 && side.status === other.side.status;
  const questions = questionsOf(side);
  // Or one question fewer would read as if the call went out unasked.
  const onCard = isOnlyInQuestions && side.mutations.find(({ how }) => how === "asked");
  const parts = [
    isOnlyInQuestions && `asks ${questions > 0 ? countOf(questions, "question") : "no question"}`,
    onCard && `needs approval to call ${describeCall(onCard)}`,
    first && `${isAsked(first) ? "asks, then calls" : "asks nobody, and calls"} ${describeCall(first)}`,
    rest.length > 0 && `makes ${countOf(rest.length, "more change")}`,
    ending,
  ].filter((part) => typeof part === "string");
  return listOf(parts) || (side.mutations.length > 0 ? "completes with no further change" : "changes nothing");
}
