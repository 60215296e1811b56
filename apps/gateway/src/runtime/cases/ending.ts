import { backoffAfter } from "@loopgate/engine";
import { planDrain } from "../loops/plan-drain";
import type { LockedLineage } from "../store/locked-lineage";
import type { StoredCase } from "../store/stored-case";

const FAILURES_WORTH_TELLING = 3;

/** What the end of a case means for its loop: a free place, backoff, and perhaps a score to give. */
export function noteEnding(lineage: LockedLineage, stored: StoredCase): void {
  const { id, status, rollout, startedAt, endedAt, outcome } = stored.state;
  const loop = lineage.loop(stored.loopId);
  lineage.recount(loop, { openCases: loop.openCases - 1 });
  if (stored.key !== null) lineage.keys.noteEnded(stored.key, id);
  lineage.record({ type: "case.ended", loop_id: loop.id, case_id: id, data: { status, code: outcome?.code ?? null } });

  const backoff = backoffAfter(loop, loop.spec.budget, { status, startedAt, endedAt: endedAt ?? lineage.now });
  if (backoff) lineage.changeLoop(loop, backoff);
  if (backoff?.failures === FAILURES_WORTH_TELLING) {
    const data = { name: loop.name, failures: backoff.failures, reason: outcome?.reason ?? null };
    lineage.record({ type: "loop.keeps_failing", loop_id: loop.id, case_id: id, data, notify: true });
  }
  // A predecessor's case holds a place and a key of its successor's, so any loop of the lineage may have room now.
  for (const waiting of lineage.loops) {
    lineage.freeKey(waiting, stored.key);
    planDrain(lineage, waiting);
  }

  if (status !== "completed") return;
  lineage.noteCompleted(rollout, startedAt);
  const { rubrics, sample_rate } = loop.spec.quality;
  if (rubrics.length > 0 && Math.random() < sample_rate) {
    lineage.putCase({ ...stored, scoreAt: lineage.now });
  }
}
