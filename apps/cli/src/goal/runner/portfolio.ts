import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, GoalHead } from "@loopgate/spec";
import { connect } from "../../account/connect";
import { collect } from "../../collect";
import { exitCodes } from "../../failure";
import { table } from "../../terminal/layout";
import { oneLine, show, warn } from "../../terminal/output";
import { driveBacklog } from "../driver/backlog";
import { isOrphan, Link } from "../driver/link";
import { untilInterrupted } from "../local/interruption";
import { readMemo } from "../local/memo";
import { requireRepository, warnIfDirty } from "../local/worktree";
import type { DriveOptions } from "../options";
import { ordersOf } from "../orders";
import { describeStatus } from "../views";
import { driveUnattended } from "./unattended";

function whyNotHere(goal: GoalHead): string | undefined {
  const { runner, workspace, owner_session, status, goal_id } = goal;
  const here = realpathSync(".");
  if (status !== "working") return `it is ${status}`;
  if (runner) return `it is for the runner ${runner}`;
  if (owner_session && !isOrphan(goal)) return `a session on ${goal.owner_machine} has it`;
  const isHere =
    !workspace || readMemo(goal_id)?.origin === here || (workspace.machine === hostname() && workspace.folder === here);
  return isHere ? undefined : `it belongs to ${workspace.folder} on ${workspace.machine}`;
}

/** Drives each of the person's goals that can be worked on here, once, until it ends or is held. */
export async function drainPortfolio(agent: string[], options: DriveOptions): Promise<void> {
  if (ordersOf(agent, options).worktree)
    await requireRepository(realpathSync(".")).then(() => warnIfDirty(realpathSync(".")));
  const client = await connect(options);
  const { person } = await client.call("orient");
  await untilInterrupted(async (signal) => {
    const [seen, items] = [new Set<string>(), [] as GoalDetail[]];
    for (;;) {
      const listed = await collect(client.list("list_goals", { view: "portfolio", limit: 200 }));
      const goal = listed.find(({ goal_id, owner }) => owner === person.email && !seen.has(goal_id));
      if (!goal) break;
      seen.add(goal.goal_id);
      const why = whyNotHere(goal);
      if (why) {
        warn(`Left ${goal.slug} alone: ${oneLine(why)}.`);
        continue;
      }
      const link = new Link(client, signal);
      const orders = ordersOf(agent, options, readMemo(goal.goal_id)?.orders);
      if (goal.form === "backlog") {
        items.push(await driveBacklog(link, { ...orders, wait: false }, goal.goal_id, driveUnattended));
      } else if (await link.claim(goal.goal_id).catch(unlessGone)) {
        items.push(await driveUnattended(link, orders, goal.goal_id));
      }
    }
    show(
      options,
      { items },
      () => items.length > 0 && table(items, { goal: ({ slug }) => slug, status: describeStatus }),
    );
    if (items.length === 0) warn("There is no goal to work on here.");
    if (items.some(({ status }) => status === "cancelled")) process.exitCode = exitCodes.failed;
    else if (items.some(({ ended_at }) => !ended_at)) process.exitCode = exitCodes.held;
  });
}

/** The goal has ended, or been taken, since it was listed. */
export function unlessGone(error: unknown): undefined {
  if (!isRefusal(error, "invalid_transition", "owned_elsewhere", "not_found", "halted", "gate_open")) throw error;
  return undefined;
}
