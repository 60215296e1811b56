import { isRefusal } from "@loopgate/sdk";
import { type GoalDetail, type GoalGate, type GoalHead, shorten } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { drive, TakenOver } from "../driver/drive";
import type { Link } from "../driver/link";
import { NotAllowed } from "../local/consent";
import { plainText } from "../local/transcript";
import type { Orders } from "../orders";
import { describeEnd, describeHold } from "../views";

function gateFor(error: Error, { owner_machine }: GoalHead): GoalGate {
  const fitted = (text: string): string => plainText(text.slice(0, 4000));
  if (!(error instanceof NotAllowed)) {
    const reason = fitted(error.message || error.name);
    return {
      gate: "blocker",
      question: `The goal cannot go on at ${owner_machine}. Approve once this is mended.`,
      reason,
    };
  }
  return {
    gate: "policy",
    question:
      `A check is not allowed on ${owner_machine}, so it was not run, and no answer here allows it. If you trust it, ` +
      "start the runner there again with --allow-check and the command's exact text. Then approve. The command:",
    reason: fitted(error.command),
  };
}

/** Drives a claimed goal until it ends or is held. What would stop the command opens a gate, so that the others go on. */
export async function driveUnattended(link: Link, orders: Orders, goalId: string): Promise<GoalDetail> {
  try {
    const goal = await drive(link, orders, goalId, () => false);
    if (goal.ended_at) warn(...describeEnd(goal));
    return goal;
  } catch (error) {
    const isPassing = (error as Error).name === "UnreachableError" || isRefusal(error, "unavailable", "rate_limited");
    if (link.signal.aborted || isPassing || !(error instanceof Error)) throw error;
    const goal = await link.read(goalId);
    if (error instanceof TakenOver || goal.status !== "working") {
      warn(`${goal.slug}: ${shorten(error.message, 1000)}`);
      return goal;
    }
    warn(describeHold(await link.move(goal, "gate", gateFor(error, goal))));
    return link.read(goalId);
  }
}
