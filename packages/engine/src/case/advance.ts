import { isOpen, type Program, storableText } from "@loopgate/spec";
import { answerCallCard } from "../calls/answers";
import { beginCall } from "../calls/attempts";
import { passCallDeadline, takeResult } from "../calls/results";
import { answerQuestion } from "../nodes/question";
import { runnerOf } from "../nodes/runners";
import { reuseEarlier } from "../recording/reuse";
import { type Answer, closeCard } from "./cards";
import type { Transition } from "./commands";
import { cancel, runOutOfTime } from "./ending";
import type { CaseEvent } from "./events";
import { run } from "./run";
import type { CaseState } from "./state";
import { Turn } from "./turn";
import type { World } from "./world";

/** Keeps a transaction short. A case with more to run asks to be woken at once. */
const STEPS_PER_TRANSITION = 100;

export function advance(program: Program, state: CaseState, event: CaseEvent, world: World): Transition {
  const turn = new Turn(program, state, world, reuseEarlier);
  if (event.type === "call_result") takeResult(turn, event);
  if (!isOpen(state.status)) return turn.finish();

  const lastStep = state.steps.length + (event.type === "cancel" ? 0 : STEPS_PER_TRANSITION);
  const runOn = (): void => run(turn, () => turn.state.steps.length < lastStep);
  passDeadlines(turn);
  runOn();
  if (turn.isOpen && turn.isOutOfTime) runOutOfTime(turn);
  if (!turn.isOpen) return turn.finish();

  if (event.type === "cancel") cancel(turn, storableText(event.reason));
  else if (event.type === "answer") takeAnswer(turn, event);
  else if (event.type === "begin_call") beginCall(turn, event.step);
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
