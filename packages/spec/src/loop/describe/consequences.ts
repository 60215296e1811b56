import type { LifecycleAct, LoopView } from "../../api/loops";
import { countOf } from "../words";

type Revision = Pick<LoopView, "version" | "status" | "rollout" | "open_cases" | "queued_deliveries" | "spec">;
type Sentences = (string | false)[];

const isRunning = ({ status }: Revision): boolean => status === "approved" || status === "paused";
const takesDeliveries = ({ rollout, spec }: Revision): boolean => rollout === "active" && "webhook" in spec.trigger;
const cases = ({ open_cases }: Revision): string => countOf(open_cases, "open case");
const queue = ({ queued_deliveries }: Revision): string =>
  countOf(queued_deliveries, "queued delivery", "queued deliveries");

/** Whether a loop's queue is all there is of those deliveries, and shadow would use them up without acting on them. */
export function wouldRehearseQueue(loop: Revision, lineage: readonly Revision[]): boolean {
  const isCopy = lineage.some((other) => other.version !== loop.version && isRunning(other) && takesDeliveries(other));
  return loop.queued_deliveries > 0 && !isCopy;
}

const consequences: Record<LifecycleAct, (loop: Revision, earlier: Revision[]) => Sentences> = {
  loop_approve(_loop, earlier) {
    const replaced = earlier.filter(({ rollout }) => rollout === "shadow");
    const startsPaused = replaced.some(({ status, queued_deliveries }) => status === "paused" && queued_deliveries > 0);
    const fate = startsPaused ? "and starts paused, to keep the queue for later" : "and runs the queue in shadow";
    return replaced.flatMap((old) => [
      retired(old),
      old.queued_deliveries > 0 && `This version takes over its ${queue(old)}, ${fate}.`,
    ]);
  },
  loop_activate: (loop, earlier) => [
    loop.open_cases > 0 && `Its ${cases(loop)} will be cancelled.`,
    loop.queued_deliveries > 0 &&
      (earlier.some(takesDeliveries)
        ? `The shadow copies in its queue (${loop.queued_deliveries}) will be dropped.`
        : `Its ${queue(loop)} will be acted on for real, unless already handled.`),
    ...earlier.flatMap((old) => [
      retired(old),
      old.queued_deliveries > 0 && `Its ${queue(old)} will be acted on for real, by this version.`,
    ]),
    loop.status === "paused" && "This version stays paused until you resume it.",
  ],
  loop_resume: (loop) => [
    loop.queued_deliveries > 0 &&
      `Its ${queue(loop)} will ${loop.rollout === "shadow" ? "run in shadow, which changes nothing outside" : "be acted on for real"}.`,
  ],
  loop_demote: (loop) => [
    loop.open_cases > 0 && `Its ${cases(loop)} will go on, with every further change held.`,
    loop.queued_deliveries > 0 &&
      `Its ${queue(loop)} will run in shadow${loop.status === "paused" ? " if you resume it before you activate it" : ""}.`,
  ],
  loop_retire: (loop) => [
    loop.open_cases > 0 && `Its ${cases(loop)} will be cancelled.`,
    loop.queued_deliveries > 0 && `Its ${queue(loop)} will be dropped unhandled.`,
  ],
  loop_pause: () => [],
  loop_reject: () => [],
};

function retired(old: Revision): string {
  const fate = old.rollout === "active" ? "will finish as before" : "will be cancelled";
  return `Version ${old.version} will be retired${old.open_cases > 0 ? `, and its ${cases(old)} ${fate}` : ""}.`;
}

/** What an act would do to the open cases and queued deliveries of a lineage, as sentences. */
export function describeConsequences(act: LifecycleAct, loop: Revision, lineage: readonly Revision[]): string[] {
  const earlier = lineage.filter((other) => other.version < loop.version && isRunning(other));
  return consequences[act](loop, earlier).filter((sentence) => sentence !== false);
}
