import type { LoopState } from "@loopgate/engine";
import type { CaseTrigger, LoopStatus, Rollout } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import { msOf } from "../../platform/db/sql";
import type { KeyRow } from "./keys";
import type { StoredProgram } from "./programs";

export interface LoopColumns extends LoopState {
  approvedTargets: Record<string, string>;
  drainAt: number | null;
  lastSkip: { seq: number; reason: string; count: number } | null;
}

/** Kept on its row, so that admission costs the same however many there are. */
export interface LoopCounts {
  openCases: number;
  queued: number;
  queuedBytes: number;
}

export interface QueuedDelivery {
  seq: number;
  id: string;
  key: string | null;
  bytes: number;
  /** Null if it is too large for this thread. */
  trigger: CaseTrigger | null;
}

/** A loop under its lineage's lock. Its columns change through `LockedLineage.changeLoop` and `recount`. */
export interface LockedLoop extends StoredProgram, Readonly<LoopColumns & LoopCounts> {
  /** A delivery may be queued that waits only for room, and not for its key. */
  hasReady: boolean;
  /** The front of its queue, for a scope that `drains`. */
  nextDeliveries: QueuedDelivery[];
  openEscalations: number;
}

interface CountColumns {
  id: string;
  open_cases: number;
  queued: number;
  queued_bytes: number;
}

interface Columns extends CountColumns {
  status: LoopStatus;
  rollout: Rollout;
  paused_reason: string | null;
  approved_at: string | null;
  approved_targets: LoopColumns["approvedTargets"];
  next_slot_at: string | null;
  drain_at: string | null;
  last_skip: LoopColumns["lastSkip"];
  failures: number;
  last_failure_at: string | null;
  backoff_until: string | null;
  scores: readonly boolean[];
  scores_since: string | null;
}

export interface LoopRow extends Columns {
  open_escalations: number;
  has_ready: boolean;
  keys: KeyRow[] | null;
  next_deliveries: (QueuedDelivery & { key_row: KeyRow | null })[] | null;
}

export function lockedLoopOf(row: LoopRow, stored: StoredProgram): LockedLoop {
  return {
    status: row.status,
    rollout: row.rollout,
    pausedReason: row.paused_reason,
    approvedAt: msOf(row.approved_at),
    approvedTargets: row.approved_targets,
    nextSlotAt: msOf(row.next_slot_at),
    drainAt: msOf(row.drain_at),
    lastSkip: row.last_skip,
    failures: row.failures,
    lastFailureAt: msOf(row.last_failure_at),
    backoffUntil: msOf(row.backoff_until),
    scores: row.scores,
    scoresSince: msOf(row.scores_since),
    openCases: row.open_cases,
    queued: row.queued,
    queuedBytes: row.queued_bytes,
    openEscalations: row.open_escalations,
    hasReady: row.has_ready,
    nextDeliveries: row.next_deliveries ?? [],
    // Last, since V8 is slow to add fields after a spread.
    ...stored,
  };
}

export function countColumns({ id, openCases, queued, queuedBytes }: LockedLoop): CountColumns {
  return { id, open_cases: openCases, queued, queued_bytes: queuedBytes };
}

export function loopColumns(loop: LockedLoop): Columns {
  return {
    status: loop.status,
    rollout: loop.rollout,
    paused_reason: loop.pausedReason,
    approved_at: toInstant(loop.approvedAt),
    approved_targets: loop.approvedTargets,
    next_slot_at: toInstant(loop.nextSlotAt),
    drain_at: toInstant(loop.drainAt),
    last_skip: loop.lastSkip,
    failures: loop.failures,
    last_failure_at: toInstant(loop.lastFailureAt),
    backoff_until: toInstant(loop.backoffUntil),
    scores: loop.scores,
    scores_since: toInstant(loop.scoresSince),
    ...countColumns(loop),
  };
}
