import { OverQuota, type Program, Quota, storableText } from "@loopgate/spec";
import { answerCallCard } from "../calls/answers";
import { beginCall, heedHalts } from "../calls/attempts";
import { passCallDeadline, takeResult } from "../calls/results";
import { takeDelivery } from "../nodes/event";
import { answerQuestion } from "../nodes/question";
import { runnerOf } from "../nodes/runners";
import { reuseEarlier } from "../recording/reuse";
import { type Answer, closeCard } from "./cards";
import type { Transition } from "./commands";
import { cancel, runOutOfTime } from "./ending";
import type { CaseEvent } from "./events";
import { move } from "./run";
import type { CaseState } from "./state";
import { MissingSteps } from "./state";
import { Turn } from "./turn";
import type { World } from "./world";

/** Keeps a transaction short. A case with more to run asks to be woken at once. */
const STEPS_PER_TRANSITION = 100;

/** The same for cost: with a quota, no step begins once this much of it is spent. */
const COST_PER_TRANSITION = 1_000_000;

/** Takes an event, and runs the case on. It stops short of a move that `world.quota` cannot pay for. */
export function advance(program: Program, state: CaseState, event: CaseEvent, world: World): Transition {
  const { quota } = world;
  let made = 0;
  const attempt = (mostMoves: number): Transition => {
    const turn = new Turn(program, state, world, reuseEarlier);
    const lastStep = state.steps.length + (event.type === "cancel" ? 0 : STEPS_PER_TRANSITION);
    // The second attempt makes moves that are paid for, so nothing but their number may stop it.
    const isFirst = mostMoves === Number.POSITIVE_INFINITY;
    const mayBeginStep = (): boolean =>
      turn.state.steps.length < lastStep && (!isFirst || (quota?.spent ?? 0) < COST_PER_TRANSITION);
    const payer = isFirst ? quota : new Quota(Number.POSITIVE_INFINITY);
    const moveOnce = (): boolean => {
      const moved = move(turn, mayBeginStep);
      turn.requireNoneMissing();
      return moved;
    };
    made = 0;
    return take(turn, event, () => {
      while (made < mostMoves && (payer ? payer.run(moveOnce) : moveOnce())) made += 1;
    });
  };
  try {
    return attempt(Number.POSITIVE_INFINITY);
  } catch (error) {
    // Nothing that a case has yet to read should keep it from being cancelled.
    const canStop =
      error instanceof OverQuota ? error.quota === quota : error instanceof MissingSteps && event.type === "cancel";
    if (!canStop) throw error;
    return attempt(made);
  }
}

function take(turn: Turn, event: CaseEvent, runOn: () => void): Transition {
  if (event.type === "call_result") takeResult(turn, event);
  if (!turn.isOpen) return turn.finish();

  passDeadlines(turn);
  runOn();
  if (turn.isOpen && turn.isOutOfTime) runOutOfTime(turn);
  if (!turn.isOpen) return turn.finish();

  if (event.type === "cancel") cancel(turn, storableText(event.reason));
  else if (event.type === "answer") takeAnswer(turn, event);
  else if (event.type === "deliveries") takeDelivery(turn, event);
  else if (event.type === "begin_call") beginCall(turn, event.step);
  else if (event.type === "halts_changed") heedHalts(turn);
  runOn();
  return turn.finish();
}

/** Earliest first. A deadline beyond the wall clock's never comes, however late the tick. */
function passDeadlines(turn: Turn): void {
  const latest = Math.min(turn.world.now, turn.endsAt);
  const deadlineOf = (position: number): number => turn.memo(position).deadline ?? Number.POSITIVE_INFINITY;
  const due = turn.openSteps().filter((position) => deadlineOf(position) <= latest);
  for (const position of due.sort((a, b) => deadlineOf(a) - deadlineOf(b))) {
    const { phase } = turn.memo(position);
    if (phase === "card") closeCard(turn, position, "expired");
    (runnerOf(turn.nodeAt(position)).timeOut ?? passCallDeadline)(turn, position);
  }
}

function takeAnswer(turn: Turn, answer: Answer): void {
  const step = turn.state.steps[answer.step];
  if (step?.memo?.phase !== "card" || step.card_id !== answer.cardId) return;
  if (step.memo.card === "question") answerQuestion(turn, answer);
  else answerCallCard(turn, answer);
}
