import { type Catalog, canonicalJson, type JsonObject, type Mandate, type Problem, type Program } from "@loopgate/spec";
import { cancel, endCase, runOutOfTime } from "../case/ending";
import { whyFilteredOut } from "../case/filter";
import { isParent } from "../case/reader";
import { run } from "../case/run";
import { badInputs, initialState, resolveInputs } from "../case/start";
import { Turn } from "../case/turn";
import type { Mutation, Recording, ReplaySide } from "../recording/format";
import { intendedMutations } from "../recording/mutations";
import { sideOf } from "../recording/record";
import { offlineWorld } from "./offline";
import type { Player } from "./player";
import { describeNeed } from "./words";

const OUTDATED = /^(unknown_action|invalid_args|above_effect_ceiling)$/;

/** What holds today, for every revision alike. */
export interface Setting {
  catalog: Catalog;
  mandate?: Mandate | null;
}

/** How a case went, or would go. */
export interface Course {
  side: ReplaySide;
  /** Those of its mutations that would go out now, and did not then. */
  unsent: ReadonlySet<Mutation>;
  /** The reads and answers that it stopped for, since the case never had them. */
  needs: string[];
  /** It called an action that is gone, or that no longer takes the call. */
  isOutdated?: boolean;
}

/** Sees a play at its start and before each step. It stops the play by returning true. */
export type Watcher = (turn: Turn, moment: "start" | "step") => boolean;

/** Runs a recorded case from its trigger. Commands are dropped, so nothing is called and nobody is asked. */
export function play(program: Program, player: Player, setting: Setting, watch?: Watcher): Course {
  const { recording } = player;
  const turn = restart(program, player, setting);
  let isStopped = watch?.(turn, "start") ?? false;
  const mayBeginStep = (): boolean => {
    if (isAtRecordedCut(turn, player)) return false;
    isStopped = watch?.(turn, "step") ?? false;
    return !isStopped;
  };
  while (turn.isOpen && !isStopped) {
    run(turn, mayBeginStep);
    if (!turn.isOpen || isStopped) break;
    const isStalled = turn.progress.queue.length > 0;
    if (isStalled && turn.isOutOfTime) runOutOfTime(turn);
    else if (isStalled || !player.playNext(turn)) {
      if (player.lacking.length === 0 && endsTheSameWay(turn, recording)) endAsRecorded(turn, recording);
      break;
    }
  }
  return courseOf(turn, player);
}

/** A case's inputs under a program. Those that nobody gave take its defaults, and those that it lacks are dropped. */
export function inputsUnder(program: Program, recording: Recording): { values: JsonObject; problems: Problem[] } {
  const { case: facts, trigger, inputs, given = [] } = recording;
  const kept = program.inputs.flatMap(({ name }) => (given.includes(name) ? [[name, inputs[name] ?? null]] : []));
  return resolveInputs(program, Object.fromEntries(kept), { ...facts, trigger }, facts.startedAt);
}

/**
 * Counts as given, too, each input whose default does not account for its value: a retry takes over the earlier
 * case's values, and older recordings do not say which were given.
 */
export function withGivenInputs(recording: Recording, ran: Program): Recording {
  const { values } = inputsUnder(ran, recording);
  const { inputs, given = [] } = recording;
  const unexplained = ran.inputs.find(
    ({ name }) => !given.includes(name) && canonicalJson(values[name]) !== canonicalJson(inputs[name] ?? null),
  );
  return unexplained ? withGivenInputs({ ...recording, given: [...given, unexplained.name] }, ran) : recording;
}

function restart(program: Program, { recording, recall }: Player, { catalog, mandate }: Setting): Turn {
  const { case: facts, trigger, limits, result } = recording;
  const world = offlineWorld(catalog, facts.rollout, facts.startedAt, mandate);
  if (result.outcome?.code === "escalations_full") world.openEscalations = limits.openEscalations;
  const { values, problems } = inputsUnder(program, recording);
  // Older recordings do not say who started a case.
  const starter = facts.starter ?? (trigger.source === "manual" ? ["owner"] : undefined);
  const turn = new Turn(program, initialState({ ...facts, starter, trigger, inputs: values }, world), world, recall);
  const filtered = trigger.source === "webhook" && whyFilteredOut(program, trigger);
  if (filtered) {
    endCase(turn, "cancelled", { code: "filtered", reason: filtered.detail ?? "The filter drops this delivery." });
  } else if (problems.length > 0) endCase(turn, "failed", badInputs(problems));
  return turn;
}

/** Whether what ended the case from outside, a person or the wall clock, would end it under this program too. */
function endsTheSameWay(turn: Turn, { result, ranOutOfTime, limits }: Recording): boolean {
  return result.status === "cancelled" || (ranOutOfTime && turn.plan.wallClockMs <= limits.wallClockMs);
}

function isAtRecordedCut(turn: Turn, { recording, hasUsedAll }: Player): boolean {
  const hasCaughtUp = hasUsedAll && turn.state.steps.length >= recording.result.steps.length;
  return recording.cutShort && hasCaughtUp && endsTheSameWay(turn, recording);
}

function endAsRecorded(turn: Turn, { result }: Recording): void {
  if (result.status === "cancelled") cancel(turn, result.outcome?.reason ?? "");
  else runOutOfTime(turn);
}

function courseOf(turn: Turn, player: Player): Course {
  const intended = intendedMutations(turn.state.steps, player.unsent);
  const side = sideOf(
    turn.state,
    intended.map(({ mutation }) => mutation),
  );
  if (turn.isOpen) side.status = "waiting";
  const stuck = turn.isOpen ? turn.openSteps().filter((position) => !isParent(turn.step(position))) : [];
  return {
    side,
    // A model's bad args say nothing of the action.
    isOutdated: turn.state.steps.some(({ error, tool }) => tool === undefined && OUTDATED.test(error?.code ?? "")),
    unsent: new Set(intended.flatMap(({ position, mutation }) => (player.unsent.has(position) ? mutation : []))),
    needs: (player.lacking.length > 0 ? player.lacking : stuck).map((position) => describeNeed(turn.step(position))),
  };
}
