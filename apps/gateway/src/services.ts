import type pg from "pg";
import type { Logger } from "pino";
import { Catalogs } from "./actions/catalogs";
import { CallRunner } from "./calls/runner";
import type { Clock } from "./clock";
import { Outbound } from "./connections/outbound";
import { openDatabase } from "./db/database";
import type { PrismaClient } from "./db/generated/client";
import { identifyInstall } from "./db/install";
import { withClient } from "./db/with-client";
import { Credentials } from "./identity/credentials";
import { Metrics } from "./metrics/metrics";
import { Secrets } from "./secrets";
import type { Settings } from "./settings";
import { Store } from "./store/store";
import { Background } from "./work/background";
import { Doorbell } from "./work/doorbell";
import { type JobQueue, openQueue } from "./work/queue";
import { Signals } from "./work/signals";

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
