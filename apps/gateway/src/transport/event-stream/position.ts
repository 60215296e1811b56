import type { Page } from "@loopgate/spec";
import { type EventView, invalid } from "@loopgate/spec";
import { readEventPage } from "../../features/events/list";
import type { Db } from "../../platform/db/database";

/**
 * Which transactions had ended at some moment, as `next.open.open…`: all below `next` but the open ones.
 * An event may commit after one with a higher number, so "after number N" would lose it; "not in that snapshot" cannot.
 */
export type Snapshot = string;

/** How far a stream has come: it has had all that `seen` holds, and of what `reading` adds, all up to `seq`. */
export interface Position {
  seen: Snapshot;
  reading?: { snapshot: Snapshot; seq: string } | undefined;
}

const EVENTS_PER_READ = 200;

const POSITION = /^(?:(\d{1,18})-([\d.]+)-)?s([\d.]+)$/;
const SNAPSHOT = /^\d{1,18}(\.\d{1,18})*$/;
const NOTHING: Snapshot = "0";

export async function takeSnapshot(db: Db): Promise<Snapshot> {
  const [{ snapshot }] = await db.$queryRaw<[{ snapshot: string }]>`SELECT pg_current_snapshot()::text AS snapshot`;
  return snapshot.split(/[:,]/).slice(1).filter(Boolean).join(".");
}

/** The next events that `reading` adds to `seen`, oldest first. */
export function readEvents(
  db: Db,
  mindId: string,
  seen: Snapshot,
  reading: NonNullable<Position["reading"]>,
): Promise<Page<EventView>> {
  const [from = 0n, ...openThen] = seen.split(".").map(BigInt);
  const [to = 0n, ...openNow] = reading.snapshot.split(".").map(BigInt);
  const where = {
    mind_id: mindId,
    OR: [{ xid: { gte: from } }, { xid: { in: openThen } }],
    xid: { lt: to, notIn: openNow },
    seq: { gt: BigInt(reading.seq) },
  };
  return readEventPage({ db, threads: undefined }, { limit: EVENTS_PER_READ }, where, "asc");
}

/** Events restored from another server's backup bear transaction numbers that this one has yet to reach. */
export async function adoptRestoredEvents(db: Db, mindId: string): Promise<void> {
  await db.$executeRaw`UPDATE events SET xid = 0
    WHERE mind_id = ${mindId}::uuid AND xid >= pg_snapshot_xmax(pg_current_snapshot())::text::bigint`;
}

export function formatPosition({ seen, reading }: Position): string {
  return reading ? `${reading.seq}-${reading.snapshot}-s${seen}` : `s${seen}`;
}

/** Where a stream starts: at an id that a stream gave, after an `event_id` of the list, or now. */
export function startingPosition(lastEventId: string | undefined, now: Snapshot): Position {
  if (!lastEventId) return { seen: now };
  if (/^\d{1,18}$/.test(lastEventId)) return { seen: NOTHING, reading: { snapshot: now, seq: lastEventId } };
  const [, seq, snapshot, seen = ""] = POSITION.exec(lastEventId) ?? [];
  if (!SNAPSHOT.test(seen) || !SNAPSHOT.test(snapshot ?? NOTHING)) {
    throw invalid([{ path: "Last-Event-ID", message: "Send the last id that the stream gave, or leave it out." }]);
  }
  return { seen, reading: seq && snapshot ? { snapshot, seq } : undefined };
}
