import { reachedFrom } from "../analysis/graph";
import { lostEscalation, lostFailure, lostGuard, lostNote } from "./findings";
import type { Walk } from "./moves";
import { isStep, type State } from "./state";
import type { Step } from "./versions";

/** The new version has ended. That sends nothing more, but can leave a person untold or a later case misinformed. */
export function judgeEndings({ old, now, apart, causes, isStopped, doesLess, hasSent }: State, walk: Walk): void {
  if (hasSent && old.at !== now.at) {
    const wouldWrite =
      isStep(old.at) &&
      [...reachedFrom([old.at], (step) => step === (old.at as Step).loop)].some(({ role }) => role === "write");
    const wouldComplete = now.at !== "completed" && (isStep(old.at) || old.at === "completed");
    if (wouldWrite || (wouldComplete && walk.now.readsPreviousStart)) walk.report(causes, lostNote);
  }
  if (isStopped) return;
  if (old.at === "escalated" && now.at !== "escalated") walk.report(causes, lostEscalation);
  if (now.at !== "completed") return;
  if (old.at === "failed") walk.report(causes, lostFailure);
  for (const { step, isOwed, causes: own } of apart.values()) {
    if (isOwed && !doesLess && (step.role === "question" || step.role === "write")) walk.report(own, lostGuard(step));
  }
}
