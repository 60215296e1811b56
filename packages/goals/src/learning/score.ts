import type { Lesson, LessonScore } from "@loopgate/spec";
import { FEWEST_TO_SCORE } from "./propose";
import { verifiedOf } from "./skill";
import { hasSettled, type Trace, wasRedone } from "./trace";

export interface Trial {
  lesson: Lesson;
  made_from: string[];
  /** The lesson of its kind that it would replace. */
  adopted?: Lesson | undefined;
}

const claims: Record<Lesson["kind"], string> = {
  pacing: "kept within half and twice that pace",
  tier_floors: "were redone if under their floor, and lasted if not",
  skill: "were proven by one of its checks",
};

/** It passes if it is right about most of the goals that it was not made from, and no worse than what it replaces. */
export function score({ lesson, made_from, adopted }: Trial, traces: Trace[], now: number): LessonScore {
  const unseen = traces.filter(({ goal_id }) => !made_from.includes(goal_id));
  const outcomes = outcomesOf(lesson, unseen, now);
  const counts = { scored: outcomes.length, right: outcomes.filter(Boolean).length };
  if (counts.scored < FEWEST_TO_SCORE) {
    const reason = `There are too few goals to score it on: ${counts.scored}, and it takes ${FEWEST_TO_SCORE} that it was not made from.`;
    return { verdict: "too_few", ...counts, reason };
  }
  const found = `${counts.right} of ${counts.scored} goals that it was not made from ${claims[lesson.kind]}.`;
  if (counts.right * 2 <= counts.scored) return { verdict: "failed", ...counts, reason: `Only ${found}` };
  const rival = adopted ? outcomesOf(adopted, unseen, now).filter(Boolean).length : 0;
  return rival > counts.right
    ? { verdict: "failed", ...counts, reason: `${found} The adopted one is right about ${rival}.` }
    : { verdict: "passed", ...counts, reason: found };
}

/** For each goal that the lesson says something about, whether it was right. */
function outcomesOf(lesson: Lesson, traces: Trace[], now: number): boolean[] {
  if (lesson.kind === "skill") {
    return verifiedOf(traces).map(({ proofs }) => proofs.some((proof) => lesson.commands.includes(proof)));
  }
  if (lesson.kind === "pacing") {
    const paces = traces.flatMap(({ iteration_s }) => (iteration_s === null ? [] : Math.max(1, iteration_s)));
    return paces.map((pace) => pace >= lesson.iteration_s / 2 && pace <= lesson.iteration_s * 2);
  }
  return traces.flatMap((trace) => {
    const floor = lesson.floors.find(({ work }) => work === trace.work);
    const redone = wasRedone(trace, traces);
    if (!floor || !trace.done || (trace.scheduled && !redone) || !(redone || hasSettled(trace, now))) return [];
    return redone === trace.tier < floor.tier;
  });
}
