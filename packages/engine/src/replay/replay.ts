import type { Catalog, Program } from "@loopgate/spec";
import { cancel, endCase, runOutOfTime } from "../case/ending";
import { run } from "../case/run";
import { badInputs, initialState, resolveInputs } from "../case/start";
import { Turn } from "../case/turn";
import type { Recording, ReplaySide } from "../recording/format";
import { intendedMutations, mutationOf, sideOf } from "../recording/record";
import { compareMutations, describeEnding, describeNeed } from "./differences";
import { offlineWorld } from "./offline";
import { Player } from "./player";

export interface Replay {
  verdict: "same" | "different" | "unrecorded";
  /** In plain words. A case that is `same` may still have one: a call that nobody would be asked about any more. */
  differences: string[];
  before: ReplaySide;
  after: ReplaySide;
}

const MAX_DIFFERENCES = 50;

/** Runs a recorded case under a program. Its commands are dropped, so nothing is called and nobody is asked. */
export function replay(program: Program, recording: Recording, catalog: Catalog): Replay {
  const player = new Player(recording);
  const turn = restart(program, recording, catalog, player);
  while (turn.isOpen) {
    run(turn, () => !isAtRecordedCut(turn, recording, player));
    if (!turn.isOpen) break;
    const isStalled = turn.progress.queue.length > 0;
    if (isStalled && turn.isOutOfTime) runOutOfTime(turn);
    else if (isStalled || !player.playNext(turn)) {
      if (player.lacking.length === 0 && endsTheSameWay(turn, recording)) endAsRecorded(turn, recording);
      break;
    }
  }
  return judge(turn, recording.result, player);
}

/** A revision may have dropped inputs, or added some with defaults. */
function restart(program: Program, recording: Recording, catalog: Catalog, player: Player): Turn {
  const { case: facts, trigger, limits, result } = recording;
  const world = offlineWorld(catalog, facts.rollout, facts.startedAt);
  if (result.outcome?.code === "escalations_full") world.openEscalations = limits.openEscalations;
  const declared = new Set(program.inputs.map((input) => input.name));
  const hadInputs = result.steps.length > 0 || result.status !== "failed";
  const given = Object.entries(recording.inputs).filter(
    ([name, value]) => declared.has(name) && (hadInputs || value !== null),
  );
  const start = { ...facts, trigger };
  const { values, problems } = resolveInputs(program, Object.fromEntries(given), start, facts.startedAt);
  const turn = new Turn(program, initialState({ ...start, inputs: values }, world), world, player.recall);
  if (problems.length > 0) endCase(turn, "failed", badInputs(problems));
  return turn;
}

/** Whether what ended the case from outside, a person or the wall clock, would end it under this program too. */
function endsTheSameWay(turn: Turn, { result, ranOutOfTime, limits }: Recording): boolean {
  return result.status === "cancelled" || (ranOutOfTime && turn.plan.wallClockMs <= limits.wallClockMs);
}

function isAtRecordedCut(turn: Turn, recording: Recording, player: Player): boolean {
  const hasCaughtUp = player.hasUsedAll && turn.state.steps.length >= recording.result.steps.length;
  return recording.cutShort && hasCaughtUp && endsTheSameWay(turn, recording);
}

function endAsRecorded(turn: Turn, { result }: Recording): void {
  if (result.status === "cancelled") cancel(turn, result.outcome?.reason ?? "");
  else runOutOfTime(turn);
}

function judge(turn: Turn, before: ReplaySide, player: Player): Replay {
  const intended = intendedMutations(turn.state.steps).map((position) => {
    const { exit, asked = false } = turn.memo(position);
    const unsent = player.unsent.has(position);
    return { mutation: mutationOf(turn.step(position), exit === "held" && !unsent), asked, unsent };
  });
  const after = { ...sideOf(turn.state), mutations: intended.map(({ mutation }) => mutation) };
  if (turn.isOpen) after.status = "waiting";

  const stuck = turn.isOpen ? turn.openSteps().filter((position) => turn.step(position).node !== "for_each") : [];
  const lacking = player.lacking.length > 0 ? player.lacking : stuck;
  const isWhole = lacking.length === 0;
  const { changes, notes } = compareMutations(before.mutations, intended, isWhole);
  if (isWhole && after.status !== before.status) changes.push(describeEnding(before, after));

  const differences = [...changes, ...lacking.map((position) => describeNeed(turn.step(position))), ...notes];
  const extra = differences.splice(MAX_DIFFERENCES).length;
  if (extra > 0) differences.push(`and ${extra} more`);
  const unchanged = isWhole ? "same" : "unrecorded";
  return { verdict: changes.length > 0 ? "different" : unchanged, differences, before, after };
}
