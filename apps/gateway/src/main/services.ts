import type { Logger } from "pino";
import { Catalogs } from "../catalog/actions/catalogs";
import { Outbound } from "../catalog/connections/outbound";
import { Credentials } from "../platform/access/credentials";
import { Background } from "../platform/background";
import type { Clock } from "../platform/clock";
import { openDatabase } from "../platform/db/database";
import { DiskWatch } from "../platform/db/disk-watch";
import { identifyInstall } from "../platform/db/install";
import { Leases } from "../platform/db/leases";
import type { Database } from "../platform/db/transaction";
import { withClient } from "../platform/db/with-client";
import { Metrics } from "../platform/metrics";
import { type JobQueue, openQueue } from "../platform/queue/queue";
import { Secrets } from "../platform/secrets";
import { Signals } from "../platform/signals/signals";
import { CallRunner } from "../runtime/calls/runner";
import { Store } from "../runtime/store/store";
import type { Links } from "./links";
import { linksOf } from "./links";
import type { Settings } from "./settings";

/** What one process has one of. Only `main` knows this type: every other part names the few that it needs. */
export interface Services extends Links, Database {
  settings: Settings;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  disk: DiskWatch;
  leases: Leases;
  credentials: Credentials;
  secrets: Secrets;
  catalogs: Catalogs;
  outbound: Outbound;
  signals: Signals;
  queue: JobQueue;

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
    disk: new DiskWatch({ pool: database.pool, clock, log, settings }),
    credentials: new Credentials(database.pool, clock),
    secrets,
    catalogs: new Catalogs(database, secrets),
    outbound: new Outbound(settings.privateNetworks),
    signals,
    queue,
    leases: new Leases(database.pool, clock),
    calls: new CallRunner(() => services),
    background: new Background(log),
  };
  const services: Services = { ...basics, ...linksOf(() => services), store: new Store(basics) };
  if (settings.role === "api") services.calls.places.close();
  return services;
}

export async function closeServices({ queue, signals, outbound, db, pool }: Services): Promise<void> {
  await Promise.all([queue.close(), signals.close(), outbound.close(), db.$disconnect()]);
  await pool.end();
}
