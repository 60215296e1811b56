import { type MonitorFigures, toUsd } from "@loopgate/spec";
import type { Ending, Sample } from "../../runtime/store/samples";
import { addHistogram, type Histogram, histogramOf, timingOf } from "./histogram";

const counts = ["completed", "escalated", "rejected", "failed", "cancelled", "micros"] as const;
const timings = ["duration", "answer", "slot"] as const;

/** The sum of some samples. What is zero is left out. */
export type Tally = Partial<Record<Ending | "micros", number> & Record<(typeof timings)[number], Histogram>>;

export function tallyOf([, , what, ms, micros]: Sample): Tally {
  if (what === "spend") return { micros };
  if (what === "slot" || what === "answer") return { [what]: histogramOf(ms) };
  return { [what]: 1, micros, duration: histogramOf(ms) };
}

/** Changes `sum`, and never `more`. */
export function addTally(sum: Tally, more: Tally): Tally {
  for (const name of counts) if (more[name]) sum[name] = (sum[name] ?? 0) + more[name];
  for (const name of timings) if (more[name]) sum[name] = addHistogram(sum[name], more[name]);
  return sum;
}

export function figuresOf(tally: Tally): MonitorFigures {
  const { completed = 0, escalated = 0, rejected = 0, failed = 0, cancelled = 0, micros = 0 } = tally;
  return {
    completed,
    escalated,
    rejected,
    failed,
    cancelled,
    spend_usd: toUsd(micros),
    duration: timingOf(tally.duration),
    time_to_answer: timingOf(tally.answer),
    lateness: timingOf(tally.slot),
  };
}
