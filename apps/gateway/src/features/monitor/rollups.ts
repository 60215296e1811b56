import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import { takeLock, transact } from "../../platform/db/transaction";
import type { Duty } from "../../platform/queue/duty";
import type { Sample } from "../../runtime/store/samples";
import { grains } from "../../runtime/store/samples";
import type { Deps } from "./deps";
import { addTally, type Tally, tallyOf } from "./tally";

interface Rollup {
  subject_id: string;
  seconds: number;
  at: string;
  tally: Tally;
}

const BATCHES_AT_ONCE = 500;
const ANY_SAMPLES = { name: "any-samples", text: "SELECT FROM sample_batches ORDER BY seq LIMIT 1" };

/** Moves samples into the rollups. Each is taken and added in one transaction, so it counts exactly once. */
export const rollUp: Duty<Deps> = {
  name: "rollups",
  everyMs: 5000,
  async sweep(deps) {
    const { pool, clock } = deps;
    if ((await pool.query(ANY_SAMPLES)).rowCount === 0) return null;
    return transact(deps, async (tx) => {
      await takeLock(tx, "rollups");
      const batches = await tx.db.$queryRaw<{ samples: Sample[] }[]>`
        DELETE FROM sample_batches
        WHERE seq = ANY(ARRAY(SELECT seq FROM sample_batches ORDER BY seq LIMIT ${BATCHES_AT_ONCE})) RETURNING samples`;
      const samples = batches.flatMap((batch) => batch.samples);
      await addToStored(tx.db, await rollupsOf(tx.db, samples, clock.now()));
      return batches.length === BATCHES_AT_ONCE ? clock.now() : null;
    });
  },
};

async function rollupsOf(db: Db, samples: Sample[], now: number): Promise<Rollup[]> {
  const loopIds = [...new Set(samples.map(([loopId]) => loopId))];
  const loops = await db.$queryRaw<{ id: string; mind_id: string }[]>`
    SELECT id, mind_id FROM loops WHERE id = ANY(${loopIds}::uuid[])`;
  const subjects = new Map(loops.map(({ id, mind_id }) => [id, [id, mind_id]]));
  const rollups = new Map<string, Rollup>();
  for (const sample of samples) {
    const [loopId, at] = sample;
    const tally = tallyOf(sample);
    for (const { seconds, keptMs } of Object.values(grains)) {
      if (at < now - keptMs) continue;
      const start = at - (at % (seconds * 1000));
      for (const subject_id of subjects.get(loopId) ?? []) {
        const key = `${subject_id} ${seconds} ${start}`;
        const rollup = rollups.get(key) ?? { subject_id, seconds, at: toInstant(start), tally: {} };
        addTally(rollup.tally, tally);
        rollups.set(key, rollup);
      }
    }
  }
  return [...rollups.values()];
}

async function addToStored(db: Db, rollups: Rollup[]): Promise<void> {
  const keys = JSON.stringify(rollups.map(({ tally, ...key }) => key));
  const stored = await db.$queryRaw<{ tally: Tally | null }[]>`
    SELECT (SELECT tally FROM rollups WHERE (subject_id, seconds, at) = (k.subject_id, k.seconds, k.at)) AS tally
    FROM json_populate_recordset(NULL::rollups, ${keys}::json) WITH ORDINALITY k ORDER BY ordinality`;
  const sums = rollups.map((rollup, index) => ({
    ...rollup,
    tally: addTally(rollup.tally, stored[index]?.tally ?? {}),
  }));
  await db.$executeRaw`
    INSERT INTO rollups SELECT * FROM json_populate_recordset(NULL::rollups, ${JSON.stringify(sums)}::json)
    ON CONFLICT (subject_id, seconds, at) DO UPDATE SET tally = excluded.tally`;
}
