import type { MonitorView } from "@loopgate/spec";
import { isAdmin } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Feature } from "../../platform/operations/feature";
import type { Duty } from "../../platform/queue/duty";
import { isAnyWorkerConsuming, SILENCE_MS } from "../../platform/queue/heartbeat";
import { findProgram } from "../../runtime/store/find-program";
import type { Deps, Handler } from "./deps";
import { queuesOf } from "./queues";
import { rollUp } from "./rollups";
import { seriesOf } from "./series";
import { troubledLoops } from "./troubles";

type System = NonNullable<MonitorView["system"]>;

const getMonitor: Handler<"get_monitor"> = async ({ range, loop_id }, context) => {
  const { db, clock, principal } = context;
  const loop = loop_id === undefined ? undefined : await findProgram(context, loop_id);
  const scope = { mindId: principal.mindId, loop };
  const now = clock.now();
  const disk = await context.disk.look();
  return {
    range,
    ...(await seriesOf(db, loop?.id ?? principal.mindId, range, now)),
    troubled_loops: await troubledLoops(db, scope, now),
    queues: await queuesOf(db, scope, now),
    consuming: await isAnyWorkerConsuming(context),
    disk: disk.status,
    system: principal.person.firstAdmin && isAdmin(principal) ? await systemOf(context, disk.room) : null,
  };
};

async function systemOf({ db, clock, queue, settings }: Deps, disk: System["disk"]): Promise<System> {
  const rows = await db.worker.findMany({ orderBy: { id: "asc" } });
  const workers = rows.map(({ id, role, host, consuming, started_at, seen_at }): System["workers"][number] => {
    const isSilent = seen_at.getTime() <= clock.now() - SILENCE_MS;
    return {
      worker_id: id,
      role: role as "all" | "api" | "worker",
      host,
      status: isSilent ? "silent" : consuming || role === "api" ? "up" : "struggling",
      started_at: toInstant(started_at),
      seen_at: toInstant(seen_at),
    };
  });
  const waiting_jobs = queue.connected ? await queue.depth() : null;
  return { workers, queue: settings.redisUrl ? "redis" : "postgres", waiting_jobs, disk };
}

/** So that the log warns though nobody opens the page. */
const watchDisk: Duty<Deps> = { name: "disk", everyMs: 60_000, sweep: ({ disk }) => disk.look().then(() => null) };

export const monitor: Feature<Deps> = { handlers: { get_monitor: getMonitor }, duties: [watchDisk, rollUp] };
