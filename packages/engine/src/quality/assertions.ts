import { ExpressionError, type Program, type Quality, render, stepOutputsNeeded } from "@loopgate/spec";
import { unknownOutput } from "../case/held";
import type { Lane } from "../case/progress";
import { CaseReader } from "../case/reader";
import { scopeOf } from "../case/scope";
import type { CaseState } from "../case/state";
import { clip, show } from "../case/words";

/** Scores the `assert` rubrics of an ended case. They see what a node after the last would see. */
export function scoreAssertions(program: Program, state: CaseState): Quality["results"] {
  const reader = new CaseReader(program, state);
  return program.quality.rubrics.flatMap((rubric) => {
    if (!("assert" in rubric)) return [];
    const reason = whyNotTrue(reader, reader.lane(0), rubric.assert);
    reader.requireNoneMissing();
    return [{ name: rubric.name, passed: reason === undefined, ...(reason !== undefined && { reason }) }];
  });
}

function whyNotTrue(reader: CaseReader, lane: Lane, assertion: string): string | undefined {
  let reason: string;
  try {
    const value = render(assertion, scopeOf(reader, lane));
    if (value === true) return undefined;
    reason = `${clip(assertion, 200)} is ${show(value)}, not true.`;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    reason = error.message;
  }
  const held = unknownOutput(reader, lane, stepOutputsNeeded(assertion));
  return held ? `${reason} The output of ${held} is not known in shadow: give the held call a shadow_output.` : reason;
}
