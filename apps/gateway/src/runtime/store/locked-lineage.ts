import type { Quota } from "@loopgate/spec";
import { notFound, type Rollout } from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { Halt } from "../../catalog/halts/halts";
import type { AuditEvent } from "../../platform/audit/record";
import { toInstant, utcDay } from "../../platform/clock";
import { msOf } from "../../platform/db/sql";
import type { Card } from "./card";
import { Keys } from "./keys";
import type { LockedLoop, LoopColumns, LoopCounts, LoopRow } from "./locked-loop";
import { LockedMandate, type MandateRow } from "./locked-mandate";
import type { StoredCase } from "./stored-case";
import type { CallKey, CallMaker, CallRow, FiringRow, HaltWait, Work } from "./writes";

export interface LineageRow extends MandateRow {
  mind_id: string;
  owner_id: string;
  last_firing: number;
  completed_shadow_at: string | null;
  completed_active_at: string | null;
  /** By day, since midnight may pass while the lock is awaited. */
  spent: Record<string, number> | null;
  seen_ids: string[] | null;
  loops: LoopRow[] | null;
}

/** A lineage whose row this transaction has locked: what was loaded of it, and the ways to change that. */
export class LockedLineage {
  readonly id: string;
  readonly mindId: string;
  readonly ownerId: string;
  readonly now: number;
  readonly mandate: LockedMandate | undefined;
  /** When the last completed case of each rollout started. */
  readonly lastCompleted: Record<Rollout, number | null>;
  lastFiring: number;
  spentTodayMicros: number;
  readonly cases = new Map<string, StoredCase>();
  /** The open cards of its loaded cases, and those that the scope named. */
  readonly cards = new Map<string, Card>();
  readonly keys: Keys;
  private readonly seenIds: Set<string>;

  constructor(
    row: LineageRow,
    /** Its live loops, those with open cases and those that the scope named, oldest first. */
    readonly loops: readonly LockedLoop[],
    readonly catalog: MindCatalog,
    private readonly work: Work,
  ) {
    this.id = row.id;
    this.mindId = row.mind_id;
    this.ownerId = row.owner_id;
    this.now = work.now;
    this.mandate = row.mandate === null ? undefined : new LockedMandate(row, catalog, () => work.write().mandates);
    this.lastCompleted = { shadow: msOf(row.completed_shadow_at), active: msOf(row.completed_active_at) };
    this.lastFiring = row.last_firing;
    this.spentTodayMicros = row.spent?.[utcDay(work.now)] ?? 0;
    this.seenIds = new Set(row.seen_ids);
    this.keys = new Keys(loops);
    for (const { id, keys, next_deliveries } of row.loops ?? []) {
      for (const key of keys ?? []) this.keys.load(id, key);
      for (const { key_row } of next_deliveries ?? []) if (key_row) this.keys.load(id, key_row);
    }
  }

  get quota(): Quota {
    return this.work.quota;
  }

  metered<Result>(work: () => Result): Result {
    return this.work.metered(work);
  }

  get calls(): CallMaker {
    return this.work.calls;
  }

  loop(id: string): LockedLoop {
    const loop = this.loops.find((candidate) => candidate.id === id);
    if (!loop) throw notFound("loop");
    return loop;
  }

  case(id: string): StoredCase {
    const stored = this.cases.get(id);
    if (!stored) throw notFound("case");
    return stored;
  }

  changeLoop(loop: LockedLoop, change: Partial<LoopColumns>): void {
    this.work.write().loops.add(Object.assign(loop, change));
  }

  recount(loop: LockedLoop, counts: Partial<LoopCounts>): void {
    const { recounted } = this.work.write();
    if (!recounted.has(loop)) recounted.set(loop, [loop.openCases, loop.queued, loop.queuedBytes].join());
    Object.assign(loop, counts);
  }

  /** Has the drain look at the next delivery with this key. Doing so needlessly is harmless. */
  freeKey(loop: LockedLoop, key: string | null): void {
    if (key === null || (loop.queued === 0 && this.keys.firstQueued(loop, key) === undefined)) return;
    this.work.write().freedKeys.set(`${loop.id}/${key}`, { loop_id: loop.id, key });
    loop.hasReady = true;
  }

  putCase(stored: StoredCase): void {
    const { id } = stored.state;
    const { cases } = this.work.write();
    if (!cases.has(id)) cases.set(id, { lineage: this, saved: this.cases.get(id) ?? null });
    this.cases.set(id, stored);
  }

  putCard(card: Card): void {
    this.cards.set(card.id, card);
    this.work.write().cards.set(card.id, card);
  }

  putCall(call: CallRow | CallKey): void {
    this.work.write().calls.set(`${call.case_id}/${call.step}`, call);
  }

  /** The halt that stops a call of this lineage over that connection or, with none, every call and start. */
  haltOver(connection?: string): Halt | undefined {
    return this.catalog.halts.over({ lineageId: this.id, connection });
  }

  awaitLift(halt_id: string, kind: HaltWait["kind"], id: string): void {
    this.work.write().haltWaits.push({ halt_id, kind, id, mind_id: this.mindId, lineage_id: this.id });
  }

  nextFiring(): number {
    this.work.write().lineages.add(this);
    this.lastFiring += 1;
    return this.lastFiring;
  }

  /** A firing that is already there keeps its first `due_at`. */
  putFiring(firing: FiringRow): void {
    const { firings } = this.work.write();
    const key = `${firing.loop_id}/${firing.seq}`;
    firings.set(key, { ...firing, due_at: firings.get(key)?.due_at ?? firing.due_at });
  }

  noteCompleted(rollout: Rollout, startedAt: number): void {
    this.lastCompleted[rollout] = Math.max(startedAt, this.lastCompleted[rollout] ?? startedAt);
    this.work.write().lineages.add(this);
  }

  addSpend(day: string, micros: number): void {
    const { spend } = this.work.write();
    const key = `${this.id}/${day}`;
    spend.set(key, { lineage_id: this.id, day, micros: micros + (spend.get(key)?.micros ?? 0) });
    if (day === utcDay(this.now)) this.spentTodayMicros += micros;
  }

  /** Answers for the `deliveryIds` that the scope named. */
  hasSeen(deliveryId: string): boolean {
    return this.seenIds.has(deliveryId);
  }

  noteSeen(key: string, delivery: string): void {
    if (this.hasSeen(key)) return;
    this.seenIds.add(key);
    this.work.write().deliveries.push({ lineage_id: this.id, key, delivery, received_at: toInstant(this.now) });
  }

  record(event: AuditEvent): void {
    this.work.write().events.push({ data: {}, notify: false, ...event, mind_id: this.mindId, at: toInstant(this.now) });
  }

  afterCommit(effect: () => void): void {
    this.work.afterCommit.push(effect);
  }

  afterFailure(undo: () => void): void {
    this.work.afterFailure.push(undo);
  }
}
