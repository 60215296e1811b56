import path from "node:path";
import type { FastifyInstance } from "fastify";
import { ensureFirstAdmin } from "../features/identity/first-admin";
import { type Clock, systemClock } from "../platform/clock";
import { migrate } from "../platform/db/migrate";
import { createLog } from "../platform/log";
import { packageRoot } from "../platform/package-root";
import { Worker } from "../platform/queue/worker";
import { ThreadPool } from "../platform/threads/pool";
import { within } from "../platform/within";
import { buildApp } from "../transport/app";
import { features, work } from "./features";
import { closeServices, openServices, type Services } from "./services";
import type { Settings } from "./settings";

const CLOSE_MS = 2000;

export interface Gateway {
  services: Services;
  /** Does all that is due now, without waiting for the dispatcher or an interval. */
  sweep(): Promise<void>;
  /** Takes no new work, lets what is under way finish for a bounded time, and closes everything. */
  stop(): Promise<void>;
}

/** `prepare` runs once the gateway serves and works, and /readyz waits for it. */
export async function startGateway(
  settings: Settings,
  clock: Clock = systemClock,
  prepare?: (services: Services) => Promise<void>,
): Promise<Gateway> {
  await migrate(settings.databaseUrl);
  const file = path.join(packageRoot, "dist", "node", "side-thread.js");
  const services = await openServices(
    settings,
    clock,
    createLog(settings),
    (metrics) => new ThreadPool({ file, workerData: settings, clock, metrics }),
  );
  let undo = (): Promise<void> => closeServices(services);
  let isPrepared = false;
  try {
    await services.queue.connect();
    await ensureFirstAdmin(services);
    const worker = new Worker<Services>(settings.role === "api" ? { jobs: [], duties: [] } : work, services);
    const app = await buildApp(services, features, async () => isPrepared && worker.isReady());
    undo = () => stop(app, worker, services);
    await app.listen({ port: settings.port, host: settings.host });
    await worker.start();
    await prepare?.(services);
    isPrepared = true;
    return { services, sweep: () => worker.sweep(), stop: undo };
  } catch (error) {
    await undo();
    throw error;
  }
}

async function stop(app: FastifyInstance, worker: Worker<Services>, services: Services<ThreadPool>): Promise<void> {
  const { background, log, settings, threads } = services;
  log.info("draining");
  background.beginDraining();
  services.calls.places.close();
  threads.beginDraining();
  // A connection that was busy when the server closed would otherwise be kept alive after its answer.
  const closingIdle = setInterval(() => app.server.closeIdleConnections(), 50);
  const drained = Promise.all([app.close(), worker.stop()])
    .then(() => background.settled())
    .then(() => threads.stop());
  await within(settings.drainMs, drained).catch((error: unknown) => {
    log.warn({ err: error }, "stopping with work under way, which is recovered as after a crash");
    app.server.closeAllConnections();
  });
  clearInterval(closingIdle);
  await within(CLOSE_MS, Promise.all([threads.terminate(), closeServices(services)])).catch(() =>
    log.warn("a connection did not close in time"),
  );
}
