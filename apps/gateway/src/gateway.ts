import { pino } from "pino";
import { buildApp } from "./api/app";
import { type Clock, systemClock } from "./clock";
import { migrate } from "./db/migrate";
import { features } from "./features";
import { ensureFirstAdmin } from "./identity/first-admin";
import { closeServices, openServices, type Services } from "./services";
import type { Settings } from "./settings";
import { Sweeper } from "./work/sweeper";

export interface Gateway {
  services: Services;
  /** Does every duty now, without waiting for its interval. */
  sweep(): Promise<void>;
  /** Takes no new work, lets what is under way finish, and closes everything. */
  stop(): Promise<void>;
}

export async function startGateway(settings: Settings, clock: Clock = systemClock): Promise<Gateway> {
  await migrate(settings.databaseUrl);
  const services = await openServices(settings, clock, pino({ level: settings.logLevel }));
  await ensureFirstAdmin(services);

  const duties = settings.role === "api" ? [] : features.flatMap((feature) => feature.duties ?? []);
  const sweepers = new Map(duties.map((duty) => [duty.name, new Sweeper(duty, services)]));
  const sweep = async (): Promise<void> => {
    for (const sweeper of sweepers.values()) await sweeper.run();
  };
  const isReady = async (): Promise<boolean> => {
    await services.pool.query("SELECT 1");
    return [...sweepers.values()].every((sweeper) => sweeper.healthy);
  };

  const app = await buildApp(services, features, isReady);
  await app.listen({ port: settings.port, host: settings.host });
  if (settings.role !== "api") await services.queue.consume((duty) => void sweepers.get(duty)?.run());
  for (const sweeper of sweepers.values()) void sweeper.run();

  return {
    services,
    sweep,
    async stop() {
      services.background.beginDraining();
      await Promise.all([app.close(), ...[...sweepers.values()].map((sweeper) => sweeper.stop())]);
      await services.background.settled();
      await closeServices(services);
    },
  };
}
