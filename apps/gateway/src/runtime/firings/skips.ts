import type { FiringView } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";

/** Why an occasion started no case. The detail goes to the audit log. */
export interface Why {
  reason: string;
  detail?: string;
}

interface Skip extends Why {
  source: FiringView["source"];
  dueAt: number;
  count: number;
}

/** Like skips in a row share one firing and one event. Gives how many that firing now counts. */
export function noteSkip(lineage: LockedLineage, loop: LockedLoop, skip: Skip): number {
  const { source, reason, detail } = skip;
  const streak = loop.lastSkip?.reason === reason ? loop.lastSkip : { seq: lineage.nextFiring(), reason, count: 0 };
  const count = streak.count + skip.count;
  const due_at = toInstant(skip.dueAt);
  lineage.putFiring({
    loop_id: loop.id,
    seq: streak.seq,
    source,
    due_at,
    last_due_at: due_at,
    result: "skipped",
    reason,
    count,
    bytes: 0,
  });
  lineage.changeLoop(loop, { lastSkip: { ...streak, count } });
  if (streak.count === 0) {
    const data = { name: loop.name, reason, count, ...(detail && { detail }) };
    lineage.record({ type: "loop.skipped", loop_id: loop.id, data });
  }
  return count;
}
