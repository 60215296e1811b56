import { setTimeout as pause } from "node:timers/promises";
import { isRefusal } from "@loopgate/sdk";
import type { GoalDetail, ListedGoal } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { describeHold } from "../views";
import { drive } from "./drive";
import { isOrphan } from "./link";
import { LOOK_EVERY_MS, type Run } from "./run";

/** Drives a backlog's items in turn. One that is held is put aside, and taken up again when it is let go. */
export async function driveBacklog(run: Run, backlogId: string): Promise<GoalDetail> {
  const { link } = run;
  let told: string | undefined;
  for (;;) {
    const backlog = await link.read(backlogId);
    if (backlog.ended_at) return backlog;
    const next = backlog.status === "working" && (await nextToClaim(run, backlog));
    const item = next && (await link.claim(next).catch(unlessHalted));
    if (item && item.form === "full") {
      const { slug, status } = await drive(run, item.goal_id, () => false);
      warn(`${slug}: ${status}`);
      continue;
    }
    const hold = describeHold(backlog) ?? "Every open item is held, or is another session's.";
    if (hold !== told) warn(hold);
    told = hold;
    if (!run.wait) return backlog;
    await pause(LOOK_EVERY_MS, undefined, { signal: link.signal });
  }
}

/** A halt that came just after the backlog was read shows at the next look. */
function unlessHalted(error: unknown): undefined {
  if (!isRefusal(error, "halted")) throw error;
  return undefined;
}

/** An open item that is this driver's or a dead one's, or else the backlog, which hands out the next. */
async function nextToClaim({ link }: Run, { goal_id, items }: GoalDetail): Promise<string | undefined> {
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
