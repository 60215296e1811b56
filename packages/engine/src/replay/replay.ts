import type { Program, ReplayedCase } from "@loopgate/spec";
import type { Recording, ReplaySide } from "../recording/format";
import { compare } from "./differences";
import { type Course, play, type Setting, withGivenInputs } from "./play";
import { Player } from "./player";
import { reportOf } from "./report";

/** An ended case, with the revision that ran it. */
export interface PastCase {
  recording: Recording;
  ran: Program;
}

export interface Replayed {
  report: ReplayedCase;
  /** The ids of the nodes that it would come to. */
  visited: string[];
}

/** What a revision would have made of a past case. Plain data in, and plain data out. */
export function replay(revision: Program, past: PastCase, setting: Setting): Replayed {
  const recording = withGivenInputs(past.recording, past.ran);
  const before = recordedCourse({ ...past, recording }, setting);
  const after = play(revision, new Player(recording), setting);
  const baseline = underTodaysMandate({ ...past, recording }, setting) ?? before;
  const differences = compare(baseline, after);
  const byMandate = baseline === before ? [] : Object.values(compare(before, baseline)).flat();
  differences.remarks.push(...byMandate.map((difference) => `with today's mandate alone, it ${difference}`));
  return { report: reportOf(recording, before.side, after.side, differences), visited: visitedIn(after.side) };
}

/** How the case would go under its own revision today, if a mandate has a say in that or had one then. */
function underTodaysMandate({ recording, ran }: PastCase, setting: Setting): Course | undefined {
  if (!setting.mandate && !recording.entries.some(({ mandated }) => mandated)) return undefined;
  const course = play(ran, new Player(recording), setting);
  // That two revisions now fail alike on a changed action must not pass for the same result.
  return course.isOutdated ? undefined : course;
}

export function visitedIn({ steps }: ReplaySide): string[] {
  return [...new Set(steps.filter(({ status }) => status !== "skipped").map(({ id }) => id))];
}

/** Older recordings do not say whether a held call would have asked. The revision that ran the case does. */
function recordedCourse({ recording, ran }: PastCase, setting: Setting): Course {
  let side = recording.result;
  if (side.mutations.some(({ how, asked }) => how === "held" && asked === undefined)) {
    const again = play(ran, new Player(recording), setting).side.mutations;
    side = { ...side, mutations: side.mutations.map((each, at) => ({ ...each, asked: again[at]?.asked })) };
  }
  return { side, unsent: new Set(), needs: [] };
}
