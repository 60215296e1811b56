import { type CaseStatus, countOf, shorten, type TroubledLoop } from "@loopgate/spec";
import { OVERDUE_MS } from "./scope";

interface Ending {
  status: CaseStatus;
  code: string;
  reason: string;
  at: string;
}

export interface LoopFacts extends Pick<TroubledLoop, "loop_id" | "name"> {
  status: "approved" | "paused";
  paused_reason: string | null;
  failures: number;
  last_failure_at: Date | null;
  backoff_until: Date | null;
  due_at: Date | null;
  /** Slots in a row that found it full. */
  skipped: number | null;
  skipped_since: Date | null;
  queued: number;
  queued_since: Date | null;
  /** It has no room now. Counted only where a slot or a delivery has wanted some. */
  is_full: boolean;
  /** Of its newest cases, the last to end first. A cancelled one says nothing about the loop. */
  endings: Ending[];
}

type Finding = { reason: string; since: Date | null } | null;
type Kind = TroubledLoop["kind"];

const LONG_QUEUE = 100;
const ESCALATIONS_IN_A_ROW = 3;

const pauseReasons: Record<string, string> = {
  action_changed: "An action that it calls has changed since it was approved. Check the change, then resume it.",
  quality_too_low: "Too few of its recent cases passed its quality checks. Look at them, then resume it.",
  schedule_broken: "Its schedule can no longer be worked out. Propose a revision with a new trigger.",
  deliveries_waiting:
    "It took over an earlier version's queue. Unless it is active when you resume it, the queue runs in shadow.",
};

/** The gravest first. A loop is listed under the first that finds something. */
const finders: Record<Kind, (loop: LoopFacts, now: number) => Finding> = {
  paused: (loop) =>
    loop.paused_reason === null
      ? null
      : { reason: sentences("The gateway paused it.", pauseReasons[loop.paused_reason], queueOf(loop)), since: null },

  overdue: ({ status, due_at }, now) =>
    status === "approved" && isLate(due_at, now)
      ? { reason: "A run is due and no worker has started it. Check that a worker is up.", since: due_at }
      : null,

  failing(loop, now) {
    const { status, failures, backoff_until, endings } = loop;
    const isBackingOff = (backoff_until?.getTime() ?? 0) > now;
    // Only a completed case clears the count, so it may be older than what holds the loop up now.
    const isPast = isStuck(loop, now) || (endings[0] !== undefined && endings[0].status !== "failed");
    if (status !== "approved" || failures === 0 || (isPast && !isBackingOff)) return null;
    const last = endings.find((ending) => ending.status === "failed");
    const reason = sentences(
      failures === 1 ? "Its last run failed." : `It has failed ${failures} times in a row.`,
      isBackingOff && "It is backing off before the next.",
      queueOf(loop),
      last?.code === "escalations_full" && "It has as many escalations open as it may. Resolve some of them.",
      last && `The last error: ${shorten(last.reason, 200)}`,
    );
    return { reason, since: loop.last_failure_at };
  },

  at_capacity(loop, now) {
    if (!isStuck(loop, now)) return null;
    const effect = loop.skipped ? `It skipped ${countOf(loop.skipped, "run")}.` : queueOf(loop);
    const cause = "It has as many cases open as it may. Answer or cancel one, or give it more room in a revision.";
    return { reason: sentences(effect, cause), since: loop.skipped ? loop.skipped_since : loop.queued_since };
  },

  escalating({ status, endings }) {
    const other = endings.findIndex((ending) => ending.status !== "escalated");
    const streak = other === -1 ? endings : endings.slice(0, other);
    const [last] = streak;
    // Two are enough where it has never done anything else.
    if (status !== "approved" || !last || streak.length < (other === -1 ? 2 : ESCALATIONS_IN_A_ROW)) return null;
    const reason = `Its last ${streak.length} cases all escalated. The last reason: ${shorten(last.reason, 200)}`;
    return { reason, since: new Date(last.at) };
  },

  backlog(loop, now) {
    const isPaused = loop.status === "paused";
    if (!(isPaused ? loop.queued > 0 : isBackedUp(loop, now))) return null;
    const cause = isPaused ? "It is paused, so none starts until it is resumed." : "It is working through them.";
    return { reason: sentences(queueOf(loop), cause), since: loop.queued_since };
  },
};

export const troubleKinds = Object.keys(finders) as Kind[];

export function troubleOf(loop: LoopFacts, now: number): (Finding & { kind: Kind }) | null {
  for (const kind of troubleKinds) {
    const found = finders[kind](loop, now);
    if (found) return { kind, ...found };
  }
  return null;
}

function isLate(at: Date | null, now: number): boolean {
  return at !== null && at.getTime() < now - OVERDUE_MS;
}

function isBackedUp({ queued, queued_since }: LoopFacts, now: number): boolean {
  return queued >= LONG_QUEUE || isLate(queued_since, now);
}

function isStuck(loop: LoopFacts, now: number): boolean {
  return loop.status === "approved" && loop.is_full && (loop.skipped !== null || isBackedUp(loop, now));
}

function queueOf({ queued }: LoopFacts): string | false {
  return queued > 0 && `${countOf(queued, "delivery is", "deliveries are")} queued.`;
}

function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}
