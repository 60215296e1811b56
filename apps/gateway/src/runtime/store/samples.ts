import type { CaseStatus } from "@loopgate/spec";
import { durationMs } from "@loopgate/spec";
import type { Metrics } from "../../platform/metrics";
import type { StoredCase } from "./stored-case";
import type { Writes } from "./writes";

export type Ending = Exclude<CaseStatus, "running" | "waiting">;

/**
 * One measurement, as a tuple because every commit stores its own. `ms` is how long a case ran, how late a `slot`
 * started or how long an `answer` took. `spend` is what a judge adds to a case that has ended.
 */
export type Sample = [
  loopId: string,
  at: number,
  what: Ending | "slot" | "answer" | "spend",
  ms: number,
  micros: number,
];

export interface Measured {
  samples: Sample[];
  casesStarted: number;
}

/** What these writes, once committed, add to the monitor's figures. */
export function measure({ cases, cards }: Writes): Measured {
  const measured: Measured = { samples: [], casesStarted: 0 };
  for (const [id, { lineage, saved }] of cases) {
    if (!saved) measured.casesStarted += 1;
    sampleCase(lineage.case(id), saved, measured.samples);
  }
  for (const { loop_id, status, created_at, closed_at } of cards.values()) {
    if (status !== "answered" || !loop_id || !closed_at) continue;
    const at = Date.parse(closed_at);
    measured.samples.push([loop_id, at, "answer", Math.max(0, at - Date.parse(created_at)), 0]);
  }
  return measured;
}

function sampleCase({ loopId, startedBy, state }: StoredCase, saved: StoredCase | null, samples: Sample[]): void {
  const { status, trigger, startedAt, endedAt, spendMicros } = state;
  if (!saved && !startedBy && trigger.source === "schedule") {
    samples.push([loopId, startedAt, "slot", Math.max(0, startedAt - Date.parse(trigger.due_at)), 0]);
  }
  if (endedAt === null) return;
  if (!saved?.state.endedAt) {
    samples.push([loopId, endedAt, status as Ending, Math.max(0, endedAt - startedAt), spendMicros]);
  } else if (spendMicros !== saved.state.spendMicros) {
    samples.push([loopId, endedAt, "spend", 0, spendMicros - saved.state.spendMicros]);
  }
}

/** Call it after the commit. */
export function countMeasured(metrics: Metrics, { casesStarted, samples }: Measured): void {
  if (casesStarted > 0) metrics.casesStarted.inc(casesStarted);
  for (const [, , what, ms] of samples) {
    if (what === "slot") metrics.slotLateness.observe(ms / 1000);
    else if (what !== "answer" && what !== "spend") metrics.casesEnded.inc({ status: what });
  }
}

/** How finely rollups are kept, and for how long: a little longer than the longest range that reads them. */
export const grains = {
  minute: { seconds: 60, keptMs: durationMs("61m") },
  hour: { seconds: 3600, keptMs: durationMs("31d") },
};
