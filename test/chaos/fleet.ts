import { randomBytes } from "node:crypto";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { withServer } from "../support/database";
import { startGatewayProcess } from "../support/process";
import { startRedis } from "../support/redis";

const ROLES = ["api", "api", "worker", "worker", "worker"];

/**
 * Two API and three worker processes on a durable Postgres, and on a Redis if that is their `queue`. `onStop` is given
 * each thing's way to stop.
 */
export async function startFleet(queue, onStop) {
  const postgres = await startPostgres();
  onStop(postgres.stop);
  await requireDurable(postgres.url);
  const redis = queue === "redis" ? await startRedis() : undefined;
  if (redis) onStop(redis.stop);
  const settings = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis?.url,
    LOOPGATE_SECRET: randomBytes(32).toString("hex"),
    LOOPGATE_ADMIN_KEY: randomBytes(24).toString("hex"),
  };
  const fleet = { postgres, redis, key: settings.LOOPGATE_ADMIN_KEY, deaths: [], logged: [], frozen: 0 };

  // All at once, so that they also race to migrate the database.
  const starts = await Promise.allSettled(
    ROLES.map(async (role) => {
      const gateway = await startGatewayProcess({ ...settings, LOOPGATE_ROLE: role }, { ready: false });
      const member = watch(fleet, role, gateway);
      onStop(member.stop);
      return member;
    }),
  );
  const failed = starts.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
  const withRole = (role) => starts.map(({ value }) => value).filter((member) => member.role === role);
  return Object.assign(fleet, { apis: withRole("api"), workers: withRole("worker") });
}

async function requireDurable(url) {
  const text = "SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on' AS durable";
  const { rows } = await withServer(url, (server) => server.query(text));
  if (!rows[0].durable) throw new Error("Commits on this server are not durable.");
}

/** Notes what a process logs as an error, and any end that it was not asked to come to. */
function watch(fleet, role, gateway) {
  let isMeantToRun = true;
  const noteEnd = (code) => {
    fleet.logged.push(
      ...gateway
        .log()
        .split("\n")
        .filter((line) => line.includes('"level":"error"')),
    );
    if (isMeantToRun || code) fleet.deaths.push({ role, code, lastWords: gateway.output().slice(-1000) });
  };
  let ended = gateway.ended().then(noteEnd);
  async function end(signal) {
    isMeantToRun = false;
    await gateway.kill(signal);
    await ended;
  }
  return {
    role,
    url: gateway.url,
    end,
    signal: (signal) => void gateway.kill(signal),
    async start() {
      isMeantToRun = true;
      const started = gateway.start();
      ended = gateway.ended().then(noteEnd);
      await started;
    },
    stop: () => end("SIGKILL").then(gateway.stop),
  };
}
