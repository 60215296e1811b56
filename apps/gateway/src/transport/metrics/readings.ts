import type pg from "pg";
import { Counter, Gauge, Registry } from "prom-client";
import { OVERDUE_MS } from "../../features/monitor/scope";
import type { Clock } from "../../platform/clock";
import type { DiskWatch } from "../../platform/db/disk-watch";
import { SILENCE_MS } from "../../platform/queue/heartbeat";
import type { JobQueue } from "../../platform/queue/queue";
import { within } from "../../platform/within";

export interface ReadingsDeps {
  pool: pg.Pool;
  clock: Clock;
  disk: DiskWatch;
  queue: JobQueue;
}

const ANSWER_MS = 2000;

/** Each is counted over all Minds, from a partial index. `$1` is what counts as overdue, `$2` as a silent worker. */
const backlogs = {
  open_cases: ["Cases that are running or waiting.", "cases WHERE ended_at IS NULL"],
  open_cards: ["Cards that wait for a person.", "cards WHERE status = 'open'"],
  queued_deliveries: ["Webhook deliveries that wait for room.", "firings WHERE result = 'queued'"],
  ready_calls: ["Calls that wait for a worker.", "calls WHERE lease_until IS NULL"],
  overdue_deadlines: ["Cases whose deadline passed over 30 s ago, unhandled.", "cases WHERE wake_at < $1"],
  overdue_slots: ["Loops whose slot passed over 30 s ago, unhandled.", "loops WHERE next_slot_at < $1"],
  pending_notifications: ["Messages that have yet to be sent.", "notifications WHERE due_at IS NOT NULL"],
  workers_consuming: ["Processes that do every duty with success.", "workers WHERE consuming AND seen_at > $2"],
} as const;

const COUNT_BACKLOGS = `SELECT ${Object.entries(backlogs).map(
  ([name, [, rows]]) => `(SELECT count(*)::int FROM ${rows}) AS ${name}`,
)}`;

/** What holds now. What cannot be read is left out, so that it never passes for zero. */
export async function takeReadings(deps: ReadingsDeps): Promise<Registry> {
  const { pool, clock, queue } = deps;
  const registers: [Registry] = [new Registry()];
  const gauge = (name: string, help: string, value: number | undefined): void => {
    if (value !== undefined) new Gauge({ name, help, registers }).set(value);
  };
  const briefly = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
    within(ANSWER_MS, work).catch(() => undefined);

  const bounds = [OVERDUE_MS, SILENCE_MS].map((ms) => new Date(clock.now() - ms));
  const [counted, depth, disk] = await Promise.all([
    briefly(pool.query<Record<string, number>>(COUNT_BACKLOGS, bounds)),
    briefly(queue.depth()),
    briefly(deps.disk.look()),
  ]);
  const isQueueUp = queue.connected && depth !== undefined;
  gauge("loopgate_database_up", "Whether this process reaches Postgres.", counted ? 1 : 0);
  gauge("loopgate_job_queue_up", "Whether this process reaches the job queue.", isQueueUp ? 1 : 0);
  gauge("loopgate_job_queue_depth", "Jobs that wait for a worker.", isQueueUp ? depth : undefined);
  gauge("loopgate_disk_free_bytes", "Free space on the database's disk.", disk?.room?.free_bytes);
  gauge("loopgate_disk_bytes", "The size of the database's disk.", disk?.room?.total_bytes);
  for (const [name, [help]] of Object.entries(backlogs)) gauge(`loopgate_${name}`, help, counted?.rows[0]?.[name]);

  // prom-client's own set would sample the event loop a hundred times a second, in an idle process too.
  const { user, system } = process.cpuUsage();
  new Counter({ name: "process_cpu_seconds_total", help: "CPU time spent.", registers }).inc((user + system) / 1e6);
  gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss());
  return registers[0];
}
