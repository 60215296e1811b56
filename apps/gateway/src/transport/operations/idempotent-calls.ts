import { durationMs } from "@loopgate/spec";
import type { Logger } from "pino";
import type { Background } from "../../platform/background";
import type { Clock } from "../../platform/clock";
import type { Statement } from "../../platform/db/database";
import type { LeasedTable, Leases } from "../../platform/db/leases";
import type { Database } from "../../platform/db/transaction";
import type { Duty } from "../../platform/queue/duty";
import type { Secrets } from "../../platform/secrets";
import type { Threads } from "../../platform/threads/task";

export interface IdempotencyDeps extends Database {
  clock: Clock;
  leases: Leases;
  secrets: Secrets;
  background: Background;
  threads: Threads;
  log: Logger;
}

/** Its `ms` is how long a repeat waits after the process that ran the first attempt has died. */
export const leasedIdempotentCalls: LeasedTable = {
  table: "idempotent_calls",
  until: "leased_until",
  holder: ["id", "holder"],
  ms: 8000,
};
const KEPT_MS = durationMs("24h");
const EXPIRED_PER_SWEEP = 5000;

/** One attempt's right to run a call. The first attempt's `holder` becomes the creation id of them all. */
export interface Claim {
  id: string;
  holder: string;
  creationId: string;
}

// It need not wait for the disk: whatever the handler commits comes later in the log, and so flushes this too.
const CLAIM: Statement = {
  name: "claim_idempotent_call",
  text: `INSERT INTO idempotent_calls AS known (id, fingerprint, creation_id, holder, leased_until, expires_at)
    VALUES ($1, $2, $3, $3, $5, $6)
    ON CONFLICT (id) DO UPDATE SET holder = $3, leased_until = $5
    WHERE known.answer IS NULL AND known.fingerprint = $2 AND known.leased_until <= $4
    RETURNING creation_id, set_config('synchronous_commit', 'off', true)`,
};

const STORE: Statement = {
  name: "answer_idempotent_call",
  text: "UPDATE idempotent_calls SET answer = $3 WHERE id = $1 AND holder = $2",
};

/** Succeeds for a new call, and for one whose last attempt died without an answer. */
export async function claimCall(
  { pool, clock }: IdempotencyDeps,
  { id, fingerprint, holder }: { id: string; fingerprint: string; holder: string },
): Promise<Claim | undefined> {
  const now = clock.now();
  const values = [
    id,
    fingerprint,
    holder,
    new Date(now),
    new Date(now + leasedIdempotentCalls.ms),
    new Date(now + KEPT_MS),
  ];
  const [row] = (await pool.query<{ creation_id: string }>({ ...CLAIM, values })).rows;
  return row && { id, holder, creationId: row.creation_id };
}

export async function storeAnswer({ pool }: IdempotencyDeps, { id, holder }: Claim, sealed: string): Promise<void> {
  await pool.query({ ...STORE, values: [id, holder, sealed] });
}

export async function forgetCall({ db }: IdempotencyDeps, { id, holder }: Claim): Promise<void> {
  await db.idempotentCall.deleteMany({ where: { id, holder } });
}

export const expireIdempotentCalls: Duty<IdempotencyDeps> = {
  name: "idempotency-keys",
  everyMs: 60_000,
  async sweep({ db, clock }) {
    const now = clock.now();
    const deleted = await db.$executeRaw`DELETE FROM idempotent_calls WHERE id IN (
      SELECT id FROM idempotent_calls WHERE expires_at <= ${new Date(now)}
      LIMIT ${EXPIRED_PER_SWEEP} FOR UPDATE SKIP LOCKED)`;
    return deleted === EXPIRED_PER_SWEEP ? now : null;
  },
};
