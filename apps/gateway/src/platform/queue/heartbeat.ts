import { hostname } from "node:os";
import type { Services } from "../../main/services";
import { newId } from "../db/ids";
import type { Duty } from "./sweep";

const BEAT_MS = 2000;
/** A process that has been silent for this long counts as gone. */
export const SILENCE_MS = 10_000;
const FORGET_MS = 600_000;

const BEAT = {
  name: "heartbeat",
  text: `WITH forgotten AS (
      DELETE FROM workers WHERE id IN (SELECT id FROM workers WHERE seen_at < $7 AND id <> $1 FOR UPDATE SKIP LOCKED))
    INSERT INTO workers (id, role, host, consuming, started_at, seen_at) VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (id) DO UPDATE SET consuming = excluded.consuming, seen_at = excluded.seen_at`,
};

/** Keeps this process's row in `workers`. */
export class Heartbeat implements Duty {
  readonly name = "heartbeat";
  readonly everyMs = BEAT_MS;
  private readonly id = newId();
  private startedAt: Date | undefined;

  constructor(private readonly isConsuming: () => boolean) {}

  async sweep({ pool, clock, settings }: Services): Promise<null> {
    const now = new Date(clock.now());
    this.startedAt ??= now;
    const forgetBefore = new Date(now.getTime() - FORGET_MS);
    const values = [this.id, settings.role, hostname(), this.isConsuming(), this.startedAt, now, forgetBefore];
    await pool.query({ ...BEAT, values });
    return null;
  }

  async signOff({ db }: Services): Promise<void> {
    await db.worker.deleteMany({ where: { id: this.id } });
  }
}

export async function isAnyWorkerConsuming({ db, clock }: Services): Promise<boolean> {
  return (
    (await db.worker.count({ where: { consuming: true, seen_at: { gt: new Date(clock.now() - SILENCE_MS) } } })) > 0
  );
}
