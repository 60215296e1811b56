import {
  type GoalCheckpoint,
  type GoalDecide,
  type GoalFolder,
  type GoalGate,
  type GoalPlan,
  type GoalRecords,
  type Phase,
  type PromiseCheck,
  type PromiseRequest,
  type Proof,
  Refusal,
  type Stamp,
} from "@loopgate/spec";
import { Draft, type GoalChange, type Occasion } from "./draft";
import { endItem, settleBacklog, takeItem } from "./forms/backlog";
import { addIssue, completeTask, setPromise, settleSimple } from "./forms/simple";
import { advance, raiseGate } from "./moves/advance";
import { answerGate, type GateReply } from "./moves/answer";
import { attend, noteTaken, remindIfDue } from "./moves/awaiting";
import { checkpoint, wakeIfDue } from "./moves/checkpoint";
import {
  claim,
  disprove,
  drop,
  pause,
  requireNoGate,
  requireOpen,
  requireSession,
  requireUnpaused,
  resume,
} from "./moves/control";
import { decide } from "./moves/decide";
import { holdIfOverrun } from "./moves/gates";
import { plan } from "./moves/plan";
import { onlyCountsUsage, recordAll } from "./moves/record";
import { noteFolder } from "./moves/workspace";
import { statusOf } from "./standing/status";
import type { GoalName } from "./start";
import type { GoalState } from "./state";
import { describeMove, nextMovesOf } from "./views/next-moves";

type Work =
  | ({ type: "plan" } & GoalPlan)
  | { type: "advance"; to: Phase }
  | ({ type: "record"; source?: Stamp["source"]; trusted?: boolean } & GoalRecords)
  | ({ type: "workspace"; trusted?: boolean } & GoalFolder)
  | ({ type: "checkpoint" } & GoalCheckpoint)
  | ({ type: "decide" } & GoalDecide)
  | ({ type: "gate" } & GoalGate);

type Counting =
  | { type: "complete_task"; task_number?: number | undefined; checked?: PromiseCheck | undefined }
  | { type: "add_issue"; issue: string }
  | { type: "reset" }
  | ({ type: "set_promise" } & PromiseRequest);

type Control =
  | { type: "claim"; session: string; machine: string }
  | { type: "pause" | "resume" | "drop" | "disprove"; note?: string | undefined }
  | ({ type: "answer" } & GateReply)
  | { type: "check_promise"; checked?: PromiseCheck | undefined }
  | ({ type: "take_item" } & GoalName)
  | { type: "end_item"; goal_id: string; proof: Proof | null }
  | { type: "tick" | "attend" };

export type Move = (Work | Counting | Control) & { session?: string | undefined };

/**
 * The state after a move, and what to store with it. Throws a Refusal that gives the next legal move.
 * Apply `tick` first once `dueAt` has come, so that the move meets the goal as time has left it.
 */
export function applyMove(state: GoalState, move: Move, occasion: Occasion): GoalChange {
  const draft = new Draft(state, occasion);
  try {
    perform(draft, move);
  } catch (error) {
    throw error instanceof Refusal && move.type !== "answer" ? withWayOn(error, state, occasion.now) : error;
  }
  settle(draft);
  return draft.finish();
}

function perform(draft: Draft, move: Move): void {
  const { goal } = draft;
  switch (move.type) {
    case "tick":
      return;
    case "attend":
      return void attend(draft);
    case "claim":
      claim(draft, move.session, move.machine);
      return void noteTaken(draft);
    case "disprove":
      return void disprove(draft, move.note?.trim());
    case "answer":
      return void answerGate(draft, move);
    case "pause":
    case "resume":
    case "drop":
      if (move.session !== undefined) requireSession(goal, move.session);
      return void { pause, resume, drop }[move.type](draft, move.note?.trim() || null);
    case "check_promise":
      return void settleSimple(draft, move.checked);
    case "complete_task":
      requireSession(goal, move.session);
      return void completeTask(draft, move.task_number, move.checked);
    case "add_issue":
      requireSession(goal, move.session);
      return void addIssue(draft, move.issue);
    case "set_promise":
      requireSession(goal, move.session);
      return void setPromise(draft, move);
    case "reset":
      requireSession(goal, move.session);
      requireNoGate(goal);
      return void drop(draft, "The loop was reset.");
    case "take_item":
      requireWorkable(goal);
      takeItem(draft, move);
      return void noteTaken(draft);
    case "end_item":
      return void endItem(draft, move.goal_id, move.proof);
    default:
      work(draft, move as Work & Pick<Move, "session">);
  }
}

function requireWorkable(goal: GoalState): void {
  requireOpen(goal);
  requireNoGate(goal);
  requireUnpaused(goal);
}

function work(draft: Draft, move: Work & Pick<Move, "session">): void {
  const { goal } = draft;
  if (goal.ended_at && move.type === "advance") throw new Refusal("guard_failed", `Nothing follows ${goal.phase}.`);
  requireOpen(goal);
  requireSession(goal, move.session);
  // What was spent is spent, so it is counted even while the goal is held or asleep.
  if (move.type !== "record" || !onlyCountsUsage(move)) {
    requireWorkable(goal);
    if ((goal.counter || goal.backlog) && move.type !== "checkpoint") {
      throw new Refusal("guard_failed", `A ${goal.counter ? "simple loop" : "backlog"} has no phases to drive.`);
    }
    goal.wait = null;
    noteTaken(draft);
  }
  if (move.type === "plan") plan(draft, move);
  else if (move.type === "advance") advance(draft, move.to);
  else if (move.type === "checkpoint") checkpoint(draft, move);
  else if (move.type === "decide") decide(draft, move);
  else if (move.type === "gate") raiseGate(draft, move);
  else if (move.type === "workspace") {
    Object.assign(draft, { source: "executed", trusted: move.trusted ?? false });
    noteFolder(draft, move);
  } else {
    const { type: _type, session: _session, advance: _advance, source = "reported", trusted, ...given } = move;
    Object.assign(draft, { source, trusted: source === "executed" && trusted === true });
    recordAll(draft, given);
  }
  if ("advance" in move && move.advance) goOnward(draft);
}

/** Makes each advance that is the best next move, until the goal needs work or a person. */
function goOnward(draft: Draft): void {
  for (;;) {
    holdIfOverrun(draft);
    const [next] = statusOf(draft.goal) === "working" ? nextMovesOf(draft.goal, draft.now) : [];
    if (next?.operation !== "goal_advance") return;
    advance(draft, next.input.to as Phase);
  }
}

/** What follows by itself from where a move, or time, has left the goal. */
function settle(draft: Draft): void {
  const { goal } = draft;
  if (goal.ended_at || goal.gate || goal.paused) return;
  if (goal.counter) settleSimple(draft);
  if (goal.backlog) settleBacklog(draft);
  holdIfOverrun(draft);
  wakeIfDue(draft);
  remindIfDue(draft);
}

function withWayOn({ code, message, facts }: Refusal, goal: GoalState, now: number): Refusal {
  // Those moves are the owner's, and their session is not for a former owner to borrow.
  if (code === "owned_elsewhere") {
    const input = { goal: goal.slug, session: "<your session>", machine: "<your machine>" };
    const next_moves = [{ operation: "goal_claim", input, why: "Take the goal over, if it is yours to take." }];
    return new Refusal(code, message, { ...facts, phase: goal.phase, next_moves });
  }
  const next_moves = nextMovesOf(goal, now);
  const next = next_moves[0] ? ` Next: ${describeMove(next_moves[0])}` : "";
  return new Refusal(code, message + next, { ...facts, phase: goal.phase, next_moves });
}
