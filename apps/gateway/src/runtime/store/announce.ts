import { LOOK_EVERY_MS } from "../../platform/queue/job-kind";
import { topics } from "../../platform/signals/signals";
import type { Writes } from "./writes";

/** The kinds of job that a commit can make due. */
export const jobNames = {
  slots: "slots",
  deliveries: "deliveries",
  wakes: "wakes",
  calls: "calls",
  scores: "quality",
} as const;

/** Who must hear of these writes once they are committed: the dispatcher, pulling workers and waiting requests. */
export function addTopics(found: Set<string>, writes: Writes, now: number): void {
  const dueSoon = (name: string, at: number | null): void => {
    if (at !== null && at <= now + LOOK_EVERY_MS) found.add(topics.due(name));
  };
  for (const event of writes.events) found.add(topics.mind(event.mind_id));
  for (const loop of writes.loops) {
    dueSoon(jobNames.slots, loop.nextSlotAt);
    dueSoon(jobNames.deliveries, loop.drainAt);
  }
  for (const [id, { lineage }] of writes.cases) {
    const { state, scoreAt } = lineage.case(id);
    if (state.status !== "running") found.add(topics.case(id));
    dueSoon(jobNames.wakes, state.wakeAt);
    dueSoon(jobNames.scores, scoreAt);
  }
  for (const call of writes.calls.values()) {
    if (!("lane" in call) || call.lease_until) continue;
    found.add(call.pulled ? topics.pulledCalls(call.mind_id) : topics.due(jobNames.calls));
  }
}
