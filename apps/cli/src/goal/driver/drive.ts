import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, GoalHead, Phase } from "@loopgate/spec";
import { Failure } from "../../failure";
import { warn } from "../../terminal/output";
import { checksOf, confirmCommands } from "../local/checks";
import { takeUp } from "../local/memo";
import { forget } from "../local/worktree";
import type { Orders } from "../orders";
import { criteriaFor } from "../terms";
import { describeHold } from "../views";
import { reportUsage } from "./agent";
import { enterFolder } from "./folder";
import { integrate } from "./integrate";
import type { Link } from "./link";
import { plan } from "./plan";
import { review, verify } from "./proof";
import { NEXT_ACTION, Overtaken, type Run } from "./run";
import { UsageLimit } from "./usage-limit";
import { execute, orient, repair } from "./work";

export class TakenOver extends Failure {}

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
export async function drive(
  link: Link,
  orders: Orders,
  goalId: string,
  waitsOut: (held: GoalHead) => boolean,
): Promise<GoalDetail> {
  const run: Run = { ...orders, link, memo: takeUp(goalId, orders), isChecked: false, waitsInARow: 0 };
  let told: string | undefined;
  for (;;) {
    const goal = await link.read(goalId);
    if (goal.ended_at) {
      await forget(goal);
      return goal;
    }
    if (goal.owner_session !== link.session) {
      throw new TakenOver(
        `Another session, on ${goal.owner_machine}, has taken ${goal.slug} over. This one has stopped.`,
      );
    }
    const hold = describeHold(goal);
    if (hold !== told) warn(hold ?? "Going on.", hold && waitsOut(goal) && WAITING);
    told = hold;
    if (!hold) await takeTurn(run, goal);
    else if (waitsOut(goal)) await link.call("get_goal", { goal: goalId, wait: "50s" });
    else return goal;
  }
}

async function takeTurn(run: Run, goal: GoalDetail): Promise<void> {
  // On every turn, because a person may correct a criterion at a gate.
  await requireProvable(run, goal);
  const unlessHeld = async (error: unknown): Promise<void> => {
    if (error instanceof Overtaken) return;
    if (!isRefusal(error, "gate_open", "guard_failed", "halted", "invalid_transition", "owned_elsewhere")) throw error;
    const now = await run.link.read(goal.goal_id);
    const isUnexplained = now.status === "working" && now.phase === goal.phase && error.code === "guard_failed";
    if (isUnexplained) throw error;
  };
  await playTurn(run, goal).catch(unlessHeld);
  await reportUsage(run, goal).catch(unlessHeld);
}

async function playTurn(run: Run, goal: GoalDetail): Promise<void> {
  if (!run.hasEntered) await enterFolder(run, goal);
  run.hasEntered = true;
  try {
    await turns[goal.phase]?.(run, goal);
  } catch (error) {
    if (!(error instanceof UsageLimit)) throw error;
    // No result is reported, so the turn is taken again after the reset, and costs no retry.
    const wait = { usage_limit: true, seconds: error.seconds };
    await run.link.move(goal, "checkpoint", {
      journal: "The agent hit its usage limit.",
      next_action: NEXT_ACTION,
      wait,
    });
  }
}

/** So that no agent is paid for work that could not be proven afterwards. */
export async function requireProvable(orders: Orders, goal: GoalDetail): Promise<void> {
  const checks = checksOf(goal.criteria, orders);
  const unchecked = goal.criteria.find(
    ({ id, tier }) => tier === 1 && !checks.some(({ criterion_id }) => criterion_id === id),
  );
  if (unchecked) {
    const { id } = unchecked;
    throw new Failure(
      `Criterion ${id} has no check. Give the command that proves it with --check-for ${id}=<command>.`,
      "usage",
    );
  }
  if (goal.criteria.length === 0 && goal.preference !== "replay" && criteriaFor(orders).length === 0) {
    throw new Failure(`${goal.slug} has no criterion. Give the command that proves it with --check.`, "usage");
  }
  await confirmCommands(goal.criteria);
}
