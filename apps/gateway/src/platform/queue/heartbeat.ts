import { hostname } from "node:os";
import type { Clock } from "../clock";
import type { Db } from "../db/database";
import { newId } from "../db/ids";
import type { Database } from "../db/transaction";
import type { Duty } from "./duty";

const BEAT_MS = 1000;
/** A dispatcher that has been silent for this long is replaced. Two for a moment do no harm: work is guarded. */
const HAND_OVER_MS = 2500;
/** A process that has been silent for this long counts as gone. */
export const SILENCE_MS = 10_000;
const FORGET_MS = 600_000;

const BEAT = {
  name: "heartbeat",
  text: `WITH forgotten AS (
      DELETE FROM workers WHERE id IN (SELECT id FROM workers WHERE seen_at < $7 AND id <> $1 FOR UPDATE SKIP LOCKED))
    INSERT INTO workers (id, role, host, consuming, started_at, seen_at) VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (id) DO UPDATE SET consuming = excluded.consuming, seen_at = excluded.seen_at
    RETURNING NOT EXISTS (SELECT FROM workers WHERE id < $1 AND consuming AND seen_at > $8) AS is_oldest`,
};

interface HeartbeatDeps extends Database {
  clock: Clock;
  settings: { role: string };
}

/** Keeps this process's row in `workers`. The oldest worker that is alive and well is the dispatcher. */
export class Heartbeat implements Duty<HeartbeatDeps> {
  readonly name = "heartbeat";
  readonly everyMs = BEAT_MS;
  dispatches = false;
  private readonly id = newId();
  private startedAt: Date | undefined;

  constructor(private readonly worker: { isConsuming(): boolean; beginDispatching(): void }) {}

  async sweep({ pool, clock, settings }: HeartbeatDeps): Promise<null> {
    const now = clock.now();
    this.startedAt ??= new Date(now);
    const instants = [now, now - FORGET_MS, now - HAND_OVER_MS].map((ms) => new Date(ms));
    const values = [this.id, settings.role, hostname(), this.worker.isConsuming(), this.startedAt, ...instants];
    const { rows } = await pool.query<{ is_oldest: boolean }>({ ...BEAT, values });
    const dispatched = this.dispatches;
    this.dispatches = rows[0]?.is_oldest === true;
    if (this.dispatches && !dispatched) this.worker.beginDispatching();
    return null;
  }

  async signOff({ db }: HeartbeatDeps): Promise<void> {
    await db.worker.deleteMany({ where: { id: this.id } });
  }
}

export async function isAnyWorkerConsuming({ db, clock }: { db: Db; clock: Clock }): Promise<boolean> {
  return (
    (await db.worker.count({ where: { consuming: true, seen_at: { gt: new Date(clock.now() - SILENCE_MS) } } })) > 0
  );
}
