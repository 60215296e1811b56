import { charge, ExpressionError, formatInstant, type ProgramNode, render } from "@loopgate/spec";
import { beginMove } from "../nodes/agent";
import { runnerOf } from "../nodes/runners";
import { exhaust } from "./ending";
import { hold, unknownOutput } from "./held";
import { endLane, rest } from "./lanes";
import type { Lane } from "./progress";
import { isStepOpen } from "./reader";
import { leaveStep } from "./routes";
import { scopeOf } from "./scope";
import { fail, StepFailure } from "./settle";
import type { Step } from "./state";
import type { Turn } from "./turn";
import { show } from "./words";

/** Skips are free of the node budget, but each is stored, and `goto` and `for_each` can multiply them. */
const MAX_SKIPS = 100_000;

/** What beginning a step costs, beside its templates. */
const STEP_COST = 100;

/** Moves the case on until every lane waits, or until it would begin a step and may not. */
export function run(turn: Turn, mayBeginStep: () => boolean): void {
  while (move(turn, mayBeginStep));
}

/** One move of the lane whose turn it is. False if none can or may be made. */
export function move(turn: Turn, mayBeginStep: () => boolean): boolean {
  const [id] = turn.progress.queue;
  if (id === undefined) return false;
  const lane = turn.lane(id);
  const node = turn.nodesOf(lane)[lane.at];
  if (!node) endLane(turn, lane, "It ran to the end of its nodes.");
  else if (lane.step === null) {
    if (turn.isOutOfTime || !mayBeginStep()) return false;
    charge(STEP_COST + turn.plan.places.size);
    beginStep(turn, lane, node);
  } else if (!isStepOpen(turn.step(lane.step))) leaveStep(turn, lane, lane.step);
  else (runnerOf(node).tend ?? rest)(turn, lane, lane.step, node);
  turn.touch();
  return true;
}

type Condition = boolean | "unknown" | ExpressionError;

function conditionOf(turn: Turn, lane: Lane, node: ProgramNode): Condition {
  if (typeof node.when !== "string") return node.when ?? true;
  if (unknownOutput(turn, lane, turn.place(node.id).whenNeeds)) return "unknown";
  try {
    const value = render(node.when, scopeOf(turn, lane));
    if (typeof value === "boolean") return value;
    return new ExpressionError(`"when" must yield true or false, not ${show(value)}.`);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

function beginStep(turn: Turn, lane: Lane, node: ProgramNode): void {
  const { progress, state } = turn;
  const condition = conditionOf(turn, lane, node);
  const [used, limit, noun] =
    condition === false
      ? [state.steps.length - progress.counted, MAX_SKIPS, "skipped steps"]
      : [progress.counted, turn.program.budget.max_nodes_per_case, "steps"];
  if (used >= limit) {
    const reason = `The case used all of its ${limit} ${noun} before it came to ${node.id}.`;
    exhaust(turn, { code: "max_nodes_per_case", reason });
    return;
  }

  const step = newStep(turn, lane, node);
  if (condition === false) {
    state.steps.push({ ...step, status: "skipped", ended_at: step.started_at });
    lane.at += 1;
    return;
  }
  const position = state.steps.push(step) - 1;
  lane.step = position;
  progress.counted += 1;
  const runner = runnerOf(node);
  const visit = { turn, lane, position, scope: scopeOf(turn, lane) };
  try {
    if (condition instanceof ExpressionError) throw condition;
    if (lane.within?.move) beginMove(visit, lane.within.step, lane.within.move);
    else if (condition === true && !unknownOutput(turn, lane, turn.place(node.id).needs)) runner.begin(visit, node);
    else if (runner.hold) runner.hold(visit, node, condition === true);
    else hold(turn, position);
  } catch (error) {
    if (error instanceof StepFailure) fail(turn, position, error);
    else if (error instanceof ExpressionError)
      fail(turn, position, { code: "expression_failed", message: error.message });
    else throw error;
  }
}

function newStep(turn: Turn, { within }: Lane, node: ProgramNode): Step {
  return {
    id: node.id,
    node: node.node,
    status: "running",
    args: null,
    output: null,
    error: null,
    attempts: 0,
    card_id: null,
    started_at: formatInstant(turn.world.now),
    ended_at: null,
    ...(!within?.move && runnerOf(node).stepFields?.(node)),
    ...(within && !within.move && { index: within.index }),
    ...(within && { parent: within.step }),
  };
}
