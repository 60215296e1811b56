import { setTimeout as pause } from "node:timers/promises";
import type { GoalHead } from "@loopgate/spec";
import type { Metrics } from "../local/checks";
import type { ChildOptions } from "../local/child";
import type { Memo } from "../local/memo";
import type { Orders } from "../orders";
import type { Link } from "./link";
import type { Usage } from "./output";

export const LOOK_EVERY_MS = 2000;
/** It stays on the Loop Card until the next checkpoint, so it must hold for whichever turn comes next. */
export const NEXT_ACTION = "Do the step that is ready, or mend what failed.";

/** A driver at work. All that must outlast it is in the gateway, or in its memo. */
export interface Run extends Orders {
  link: Link;
  memo: Memo;
  hasEntered?: boolean;
  /** What the agent has used in this turn, which is empty if it did not say. */
  spent?: Usage | undefined;
  isUnmetered?: boolean;
  /** The checks have run here, and no agent has since. */
  isChecked: boolean;
  waitsInARow: number;
  /** What the agent says that its last change measured. */
  claimed?: Metrics;
}

/** The goal was held, ended or taken over in mid-turn, so the turn's result is not to be reported. */
export class Overtaken extends Error {}

/** Runs a child, and ends it as soon as the goal is no longer this driver's to work on. */
export async function whileWorking<Result>(
  { link, timeoutMs, memo }: Run,
  { goal_id, phase }: GoalHead,
  work: (options: ChildOptions) => Promise<Result>,
): Promise<Result> {
  const turn = new AbortController();
  const interrupt = (): void => turn.abort(link.signal.reason);
  const judge = (now: GoalHead | undefined): void => {
    if (!now || (now.status === "working" && now.owner_session === link.session && now.phase === phase)) return;
    turn.abort(new Overtaken());
  };
  const watch = async (): Promise<void> => {
    const { signal } = turn;
    while (await pause(LOOK_EVERY_MS, true, { signal }).catch(() => false)) {
      // An outage is no reason to stop the agent.
      judge(await link.client.call("get_goal", { goal: goal_id }, { signal, retries: 0 }).catch(() => undefined));
    }
  };
  link.signal.throwIfAborted();
  link.signal.addEventListener("abort", interrupt);
  const watching = watch();
  try {
    const result = await work({ signal: turn.signal, timeoutMs, folder: memo.folder });
    // A report would end a wait that began meanwhile.
    judge(await link.call("get_goal", { goal: goal_id }));
    turn.signal.throwIfAborted();
    return result;
  } finally {
    link.signal.removeEventListener("abort", interrupt);
    turn.abort();
    await watching;
  }
}
