import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, GoalHead, Phase } from "@loopgate/spec";
import { Failure } from "../../failure";
import { warn } from "../../terminal/output";
import { confirmCommands } from "../local/checks";
import { describeHold } from "../views";
import { integrate, review, verify } from "./proof";
import { type Orders, Overtaken, type Run } from "./run";
import { execute, orient, plan, repair } from "./work";

const WAITING = "Waiting here. Ctrl-C ends only the wait, and the goal keeps its place.";

const turns: Partial<Record<Phase, (run: Run, goal: GoalDetail) => Promise<void>>> = {
  ORIENT: orient,
  PLAN: plan,
  EXECUTE: execute,
  VERIFY: verify,
  REPAIR: repair,
  REVIEW_GATE: review,
  INTEGRATE: integrate,
};

/**
 * Drives a claimed goal until it ends, or is held in a way that `waitsOut` declines. Each turn starts from what the
 * gateway says, so a new driver can take over between any two moves.
 */
export async function drive(run: Run, goalId: string, waitsOut: (held: GoalHead) => boolean): Promise<GoalDetail> {
  let told: string | undefined;
  for (;;) {
    const goal = await run.link.read(goalId);
    if (goal.ended_at) return goal;
    if (goal.owner_session !== run.link.session) {
      throw new Failure(
        `Another session, on ${goal.owner_machine}, has taken ${goal.slug} over. This one has stopped.`,
      );
    }
    const hold = describeHold(goal);
    if (hold !== told) warn(hold ?? "Going on.", hold && waitsOut(goal) && WAITING);
    told = hold;
    if (!hold) await takeTurn(run, goal);
    else if (waitsOut(goal)) await run.link.call("get_goal", { goal: goalId, wait: "50s" });
    else return goal;
  }
}

async function takeTurn(run: Run, goal: GoalDetail): Promise<void> {
  // On every turn, because a person may correct a criterion at a gate.
  await requireProvable(run, goal);
  try {
    await turns[goal.phase]?.(run, goal);
  } catch (error) {
    if (error instanceof Overtaken) return;
    if (!isRefusal(error, "gate_open", "guard_failed", "halted", "invalid_transition", "owned_elsewhere")) throw error;
    const now = await run.link.read(goal.goal_id);
    const isUnexplained = now.status === "working" && now.phase === goal.phase && error.code === "guard_failed";
    if (isUnexplained) throw error;
  }
}

/** So that no agent is paid for work that could not be proven afterwards. */
export async function requireProvable({ checks, measure }: Orders, goal: GoalDetail): Promise<void> {
  const unchecked = goal.criteria.find(({ tier, check }) => tier === 1 && !check);
  if (unchecked && checks.length === 0) {
    throw new Failure(`Criterion ${unchecked.id} has no check. Give the command that proves it with --check.`, "usage");
  }
  if (goal.criteria.length === 0 && goal.preference !== "replay" && checks.length === 0 && !measure) {
    throw new Failure(`${goal.slug} has no criterion. Give the command that proves it with --check.`, "usage");
  }
  await confirmCommands(goal.criteria);
}
