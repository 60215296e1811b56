import { type GoalCheckpoint, type GoalWait, invalid, type Refusal, type WaitRequest } from "@loopgate/spec";
import type { Draft } from "../draft";
import { linesOf } from "../text";

const ENTRY_LINES = 3;
// An agent's prompt cache lasts five minutes. A longer sleep pays for a cold start, so it has to be worth one.
const WARM_S = 270;
const WORTH_A_COLD_START_S = 1200;
const LONGEST_S = 3600;

export function checkpoint(draft: Draft, { journal, next_action, wait }: GoalCheckpoint): void {
  const { goal } = draft;
  const lines = linesOf(journal);
  if (lines.length > ENTRY_LINES) {
    const message = `An entry has at most ${ENTRY_LINES} lines, and this has ${lines.length}. Point to files; do not paste them.`;
    throw invalid([{ path: "journal", message }]);
  }
  goal.wait = wait ? waitOf(draft, wait) : null;
  goal.journal.push({ at: draft.at, iteration: goal.iteration, phase: goal.phase, text: lines.join("\n") });
  goal.next_action = next_action;
  draft.tell("checkpointed", { wait: goal.wait });
}

function waitOf({ now, at }: Draft, request: WaitRequest): GoalWait {
  const seconds = sleepOf(request);
  return {
    for: request.for ?? (request.usage_limit ? "the usage limit to reset" : "its wake"),
    reason: request.reason || null,
    tracked: request.tracked ?? false,
    usage_limit: request.usage_limit ?? false,
    since: at,
    wake_at: seconds === null ? null : new Date(now + seconds * 1000).toISOString(),
    parked: seconds === null,
  };
}

/** The ladder. Gives the seconds until the wake, or null to park. */
function sleepOf({ seconds, reason, tracked, usage_limit }: WaitRequest): number | null {
  // When a limit resets is not the agent's choice.
  if (usage_limit) return seconds ?? LONGEST_S;
  if (tracked) return LONGEST_S;
  if (seconds === undefined) throw badWait("seconds", "Say how many seconds to wait, or that the work is tracked.");
  if (seconds <= WARM_S) return seconds;
  if (seconds > LONGEST_S) return null;
  if (seconds < WORTH_A_COLD_START_S) {
    throw badWait(
      "seconds",
      `${seconds}s loses your prompt cache and saves little. Wait up to ${WARM_S}s, ` +
        `or ${WORTH_A_COLD_START_S}s to ${LONGEST_S}s with a reason, or set tracked if something will wake you.`,
    );
  }
  if (!reason) throw badWait("reason", `A wait of ${WORTH_A_COLD_START_S}s or more needs a reason.`);
  return seconds;
}

function badWait(field: string, message: string): Refusal {
  return invalid([{ path: `wait.${field}`, message }]);
}

export function wakeIfDue(draft: Draft): void {
  const { goal } = draft;
  if (!goal.wait?.wake_at || Date.parse(goal.wait.wake_at) > draft.now || goal.gate || goal.paused) return;
  draft.tell("woke", { for: goal.wait.for, session: goal.owner?.session ?? null, next_action: goal.next_action });
  goal.wait = null;
}
