import type pg from "pg";
import type { Logger } from "pino";
import { Catalogs } from "../catalog/actions/catalogs";
import { Outbound } from "../catalog/connections/outbound";
import { Credentials } from "../platform/access/credentials";
import { Background } from "../platform/background";
import type { Clock } from "../platform/clock";
import { openDatabase } from "../platform/db/database";
import type { PrismaClient } from "../platform/db/generated/client";
import { identifyInstall } from "../platform/db/install";
import { withClient } from "../platform/db/with-client";
import { Metrics } from "../platform/metrics";
import { Doorbell } from "../platform/queue/doorbell";
import { type JobQueue, openQueue } from "../platform/queue/queue";
import { Secrets } from "../platform/secrets";
import { Signals } from "../platform/signals/signals";
import { CallRunner } from "../runtime/calls/runner";
import { Store } from "../runtime/store/store";
import type { Settings } from "./settings";

/** What one process has one of. */
export interface Services {
  settings: Settings;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  db: PrismaClient;
  /** The pool under `db`, for a hot path's named statements. */
  pool: pg.Pool;
  credentials: Credentials;
  secrets: Secrets;
  catalogs: Catalogs;
  outbound: Outbound;
  signals: Signals;
  queue: JobQueue;
  doorbell: Doorbell;
  background: Background;
  store: Store;
  calls: CallRunner;
}

export async function openServices(settings: Settings, clock: Clock, log: Logger): Promise<Services> {
  const secrets = new Secrets(settings.secret, settings.fallbackSecrets);
  const installId = await withClient(settings.databaseUrl, (client) => identifyInstall(client, secrets));
  const signals = new Signals(settings.databaseUrl);
  await signals.connect();
  const queue = await openQueue(settings, installId, log);
  const database = openDatabase(settings.databaseUrl, settings.poolSize, log);
  const basics = {
    settings,
    clock,
    log,
    metrics: new Metrics(),
    ...database,
    credentials: new Credentials(database.pool, clock),
    secrets,
    catalogs: new Catalogs(database, secrets),
    outbound: new Outbound(settings.privateNetworks),
    signals,
    queue,
    doorbell: new Doorbell(queue, clock),
    background: new Background(log),
  };
  const services: Services = { ...basics, store: new Store(basics), calls: new CallRunner(() => services) };
  return services;
}

export async function closeServices({ queue, signals, outbound, db, pool }: Services): Promise<void> {
  await Promise.all([queue.close(), signals.close(), outbound.close(), db.$disconnect()]);
  await pool.end();
}
