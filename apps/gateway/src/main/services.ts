import type { Logger } from "pino";
import { Catalogs } from "../catalog/actions/catalogs";
import { Outbound } from "../catalog/connections/outbound";
import { Tokens } from "../catalog/oauth/tokens";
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
import type { JobQueue } from "../platform/queue/queue";
import { createQueue } from "../platform/queue/queue";
import { Secrets } from "../platform/secrets";
import { Signals } from "../platform/signals/signals";
import type { Threads } from "../platform/threads/task";
import { Turns } from "../platform/threads/turns";
import { CallRunner } from "../runtime/calls/runner";
import { Store } from "../runtime/store/store";
import type { Links } from "./links";
import { linksOf } from "./links";
import type { Settings } from "./settings";

/** What one process has one of. Only `main` knows this type: every other part names the few that it needs. */
export interface Services<Kind extends Threads = Threads> extends Links, Database {
  threads: Kind;
  turns: Turns;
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
  oauthTokens: Tokens;
  signals: Signals;
  queue: JobQueue;

  background: Background;
  store: Store;
  calls: CallRunner;
}

export async function openServices<Kind extends Threads>(
  settings: Settings,
  clock: Clock,
  log: Logger,
  threadsOf: (metrics: Metrics) => Kind,
): Promise<Services<Kind>> {
  const secrets = new Secrets(settings.secret, settings.fallbackSecrets);
  const installId = await withClient(settings.databaseUrl, (client) => identifyInstall(client, secrets));
  const signals = new Signals(settings.databaseUrl);
  await signals.connect();
  const queue = createQueue(settings, installId, log);
  const database = openDatabase(settings.databaseUrl, settings.poolSize, log);
  const metrics = new Metrics();
  const basics = {
    settings,
    clock,
    log,
    metrics,
    threads: threadsOf(metrics),
    turns: new Turns(),
    ...database,
    disk: new DiskWatch({ pool: database.pool, clock, log, settings }),
    credentials: new Credentials(database.pool, clock),
    secrets,
    catalogs: new Catalogs(database, secrets),
    outbound: new Outbound(settings.privateNetworks, settings.proxy),
    oauthTokens: new Tokens(() => services),
    signals,
    queue,
    leases: new Leases(database.pool, clock),
    calls: new CallRunner(() => services),
    background: new Background(log),
  };
  const services: Services<Kind> = { ...basics, ...linksOf(() => services), store: new Store(basics) };
  if (settings.role === "api") services.calls.places.close();
  return services;
}

export async function closeServices({ queue, signals, outbound, db, pool }: Services): Promise<void> {
  await Promise.all([queue.close(), signals.close(), outbound.close(), db.$disconnect()]);
  await pool.end();
}
