import { setTimeout as pause } from "node:timers/promises";
import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, ListedGoal } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { readMemo } from "../local/memo";
import { forget } from "../local/worktree";
import type { Orders } from "../orders";
import { describeHold, describeStatus } from "../views";
import { drive } from "./drive";
import { isOrphan, type Link } from "./link";
import { LOOK_EVERY_MS } from "./run";

function untilHeld(link: Link, orders: Orders, goalId: string): Promise<GoalDetail> {
  return drive(link, orders, goalId, () => false);
}

/** Drives a backlog's items in turn. One that is held is put aside, and taken up again when it is let go. */
export async function driveBacklog(
  link: Link,
  orders: Orders,
  backlogId: string,
  driveItem = untilHeld,
): Promise<GoalDetail> {
  let told: string | undefined;
  for (;;) {
    const backlog = await link.read(backlogId);
    if (backlog.ended_at) {
      for (const { goal_id, status } of backlog.items) {
        if (goal_id && readMemo(goal_id) && status !== "pending") await forget(await link.read(goal_id));
      }
      await forget(backlog);
      return backlog;
    }
    const next = backlog.status === "working" && (await nextToClaim(link, backlog));
    const item = next && (await link.claim(next).catch(unlessHalted));
    if (item && item.form === "full") {
      warn(`${item.slug}: ${describeStatus(await driveItem(link, orders, item.goal_id))}`);
      continue;
    }
    const hold = describeHold(backlog) ?? "Every open item is held, or is another session's.";
    if (hold !== told) warn(hold);
    told = hold;
    if (!orders.wait) return backlog;
    await pause(LOOK_EVERY_MS, undefined, { signal: link.signal });
  }
}

/** A halt that came just after the backlog was read shows at the next look. */
function unlessHalted(error: unknown): undefined {
  if (!isRefusal(error, "halted")) throw error;
  return undefined;
}

/** An open item that is this driver's or a dead one's, or else the backlog, which hands out the next. */
async function nextToClaim(link: Link, { goal_id, items }: GoalDetail): Promise<string | undefined> {
  const open: ListedGoal[] = [];
  let cursor: string | undefined;
  do {
    const page = await link.call("list_goals", { parent_id: goal_id, view: "open", limit: 200, cursor });
    open.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  const isOurs = (item: ListedGoal): boolean => item.owner_session === link.session;
  const workable = open.findLast((item) => item.status === "working" && (isOurs(item) || isOrphan(item)));
  if (workable) return workable.goal_id;
  // While its item sleeps, the gateway hands a session no other.
  const isAsleep = open.some((item) => isOurs(item) && ["waiting", "limit_paused"].includes(item.status));
  return !isAsleep && items.some(({ status }) => status === "pending") ? goal_id : undefined;
}
