import {
  type CaseTrigger,
  checkValues,
  type Json,
  type JsonObject,
  type Outcome,
  type Problem,
  type Program,
  type Rollout,
  render,
} from "@loopgate/spec";
import type { Recording } from "../recording/format";
import { reusableEntries } from "../recording/reusable";
import { reuseEarlier } from "../recording/reuse";
import { advance } from "./advance";
import type { Transition } from "./commands";
import { endCase } from "./ending";
import { caseScope, triggerScope } from "./scope";
import type { CaseState } from "./state";
import { Turn } from "./turn";
import { listProblems } from "./words";
import type { World } from "./world";

export interface CaseStart {
  id: string;
  /** As `resolveInputs` gives them. */
  inputs: JsonObject;
  /** The names of those that came from its starter, and not from defaults. */
  given?: string[];
  trigger: CaseTrigger;
  previousStartedAt: number | null;
  /** An agent started it by hand. */
  byAgent: boolean;
  /** The entries of an audience that name whoever started it by hand. A retry keeps the first case's. */
  starter?: string[] | undefined;
  /** For a retry: the recording of the case that it repeats. */
  reuse?: Recording;
  /** Why the inputs of a slot or a delivery could not be made. The case then fails at once. */
  inputProblems?: Problem[];
}

/** How `checkValues` begins the message for a default whose expression failed. */
const DEFAULT_FAILED = "Its default failed";

/** Checks the given inputs and fills in defaults, whose templates see `trigger` and `case`. */
export function resolveInputs(
  program: Program,
  given: JsonObject,
  start: Omit<CaseStart, "inputs"> & { rollout: Rollout },
  now: number,
): { values: JsonObject; problems: Problem[] } {
  const renderDefault = (value: Json, known: JsonObject): Json =>
    render(value, {
      inputs: known,
      steps: {},
      trigger: triggerScope(start.trigger),
      case: caseScope(start, now, start.previousStartedAt),
    });
  return checkValues(program.inputs, given, "inputs", renderDefault);
}

export function startCase(program: Program, start: CaseStart, world: World): Transition {
  const state = initialState(start, world);
  if (!start.inputProblems?.length) return advance(program, state, { type: "tick" }, world);
  const turn = new Turn(program, state, world, reuseEarlier);
  endCase(turn, "failed", badInputs(start.inputProblems));
  return turn.finish();
}

export function badInputs(problems: Problem[]): Outcome {
  return {
    code: problems.some(({ message }) => message.startsWith(DEFAULT_FAILED)) ? "expression_failed" : "invalid_inputs",
    reason: listProblems(problems),
  };
}

export function initialState(start: CaseStart, { now, rollout }: World): CaseState {
  const reusable = start.reuse ? reusableEntries(start.reuse) : [];
  const { starter } = start.reuse?.case ?? start;
  const { given = [] } = start.reuse ?? start;
  return {
    id: start.id,
    status: "running",
    rollout,
    inputs: start.inputs,
    trigger: start.trigger,
    startedAt: now,
    endedAt: null,
    outcome: null,
    output: null,
    spendMicros: 0,
    wakeAt: now,
    steps: [],
    progress: {
      lanes: [{ id: 0, at: 0, step: null, visits: {} }],
      queue: [0],
      lanesMade: 1,
      counted: 0,
      bytes: 0,
      wakes: 0,
      ...(starter && { starter }),
      byAgent: start.byAgent,
      previousStartedAt: start.previousStartedAt,
      ...(given.length > 0 && { given }),
      ...(reusable.length > 0 && { reusable }),
    },
  };
}
