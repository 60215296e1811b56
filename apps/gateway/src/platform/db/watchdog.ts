import pg from "pg";
import type { Logger } from "pino";
import { within } from "../within";

const LOOK_MS = 2000;
const PROBE_MS = 5000;

/**
 * A server that hangs, or a network that drops packets, closes no connection, and its queries would wait for ever.
 * So when a connection stays lent for long and the server ignores a new one too, it is cut, which is an outage like
 * any other. A query that is merely slow is left alone.
 */
export function cutWhenSilent(pool: pg.Pool, config: pg.ClientConfig, log: Logger): void {
  const lentAt = new Map<pg.PoolClient, number>();
  pool.on("acquire", (client) => lentAt.set(client, performance.now()));
  pool.on("release", (_error, client) => lentAt.delete(client));

  const lentBefore = (instant: number): pg.PoolClient[] =>
    [...lentAt].filter(([, at]) => at < instant).map(([client]) => client);

  async function look(): Promise<void> {
    const began = performance.now();
    if (lentBefore(began - LOOK_MS).length > 0 && (await isSilent(config))) {
      const stuck = lentBefore(began);
      log.warn({ connections: stuck.length }, "the database does not answer, so its waiting connections are cut");
      for (const client of stuck) client.connection.stream.destroy();
    }
    if (!pool.ended) setTimeout(look, LOOK_MS).unref();
  }
  setTimeout(look, LOOK_MS).unref();
}

/** A refusal is an answer too. */
async function isSilent(config: pg.ClientConfig): Promise<boolean> {
  const probe = new pg.Client(config).on("error", () => undefined);
  const answered = probe.connect().then(
    () => void probe.end(),
    () => undefined,
  );
  return within(PROBE_MS, answered).then(
    () => false,
    () => true,
  );
}
