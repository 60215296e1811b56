import type { Call } from "@loopgate/engine";
import type { CaseTrigger, FiringView, Quota } from "@loopgate/spec";
import type { CallOrigin } from "../../catalog/actions/invocation";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { AuditEvent } from "../../platform/audit/record";
import type { Card } from "./card";
import type { LockedLineage } from "./locked-lineage";
import type { LockedLoop } from "./locked-loop";
import { MandateWrites } from "./locked-mandate";
import type { Leave, Places } from "./places";
import type { StoredCase } from "./stored-case";

export interface FiringRow {
  loop_id: string;
  seq: number;
  source: FiringView["source"];
  due_at: string;
  last_due_at: string;
  result: FiringView["result"];
  reason?: string | undefined;
  count: number;
  case_id?: string;
  delivery?: string;
  trigger?: CaseTrigger;
  key?: string | null;
  bytes: number;
}

export interface CallKey {
  case_id: string;
  step: number;
}

export interface CallRow extends CallKey {
  mind_id: string;
  lineage_id: string;
  lane: string;
  pulled: boolean;
  ready_at: string;
  attempt?: number;
  lease_until?: string;
}

/** Something that a halt has stopped: a case's calls, a lineage's deliveries, a message, or a case's judges. */
export interface HaltWait {
  halt_id: string;
  kind: "case" | "deliveries" | "message" | "score";
  id: string;
  mind_id: string;
  /** A message has none. */
  lineage_id: string;
}

/** What a transaction has changed in memory and not yet sent. The last change of a row wins. */
export class Writes {
  readonly lineages = new Set<LockedLineage>();
  readonly loops = new Set<LockedLoop>();
  /** Each with its counts as the database still has them. */
  readonly recounted = new Map<LockedLoop, string>();
  readonly freedKeys = new Map<string, { loop_id: string; key: string }>();
  /** Each changed case, as the database still has it: null for a new one. */
  readonly cases = new Map<string, { lineage: LockedLineage; saved: StoredCase | null }>();
  readonly cards = new Map<string, Card>();
  readonly firings = new Map<string, FiringRow>();
  /** A bare key removes the row. */
  readonly calls = new Map<string, CallRow | CallKey>();
  readonly spend = new Map<string, { lineage_id: string; day: string; micros: number }>();
  readonly mandates = new MandateWrites();
  readonly deliveries: { lineage_id: string; key: string; delivery: string; received_at: string }[] = [];
  readonly haltWaits: HaltWait[] = [];
  readonly events: (AuditEvent & { mind_id: string; at: string })[] = [];
}

/** A call that has passed the gate, with the catalog that the gate saw. */
export interface BegunCall {
  call: Call;
  origin: CallOrigin;
  catalog: MindCatalog;
}

/** Makes calls in this process. */
export interface CallMaker {
  places: Places;
  /** Call it once the lease is durable. `leasedAt` is on the monotonic clock. */
  make(begun: BegunCall, leasedAt: number, leave: Leave): void;
}

/** What the lineages of one transaction share. */
export interface Work {
  /** Read once, after the locks were taken. */
  readonly now: number;
  /** To be called for each write, so that a change which has made none can be told. */
  write(): Writes;
  readonly calls: CallMaker;
  /** Pays for running cases on, in the change that is under way. */
  readonly quota: Quota;
  /** Runs work that must be done whole, and throws OverQuota if it is too costly for this thread. */
  metered<Result>(work: () => Result): Result;
  readonly afterCommit: (() => void)[];
  /** Runs unless the commit is known to have succeeded. */
  readonly afterFailure: (() => void)[];
}
