import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { urlOfDatabase, withServer } from "../support/database";
import { startGatewayProcess } from "../support/process";
import { benchMind } from "./client";
import { parentOf } from "./measure";
import { startDbos, startRestate } from "./peers/start";

/** Answers at once, and under /slow never. */
async function startService() {
  const server = http.createServer((request, response) => {
    if (!request.url.startsWith("/slow")) response.setHeader("content-type", "application/json").end('{"ok":true}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

/** One durable Postgres and one local service. `measure` starts what it needs on them, and all is stopped after it. */
export async function withRig(measure) {
  const postgres = await startPostgres({ track_commit_timestamp: "on" });
  const service = await startService();
  const running = [];
  const kept = async (starting) => running[running.push(await starting) - 1];
  const query = async (url, text, values) => (await withServer(url, (client) => client.query(text, values))).rows;
  const newDatabase = async () => {
    const name = `bench_${randomBytes(4).toString("hex")}`;
    await query(postgres.url, `CREATE DATABASE ${name}`);
    return urlOfDatabase(postgres.url, name);
  };
  try {
    const [server] = await query(
      postgres.url,
      `SELECT pid, current_setting('fsync') || current_setting('synchronous_commit') AS durable
       FROM pg_stat_activity WHERE backend_type = 'checkpointer'`,
    );
    if (server.durable !== "onon") throw new Error("Commits on this server are not durable.");
    return await measure({
      serviceUrl: service.url,
      postgresPid: parentOf(server.pid),
      /** On a database of its own, or as one more process beside another. */
      async gateway(beside = undefined) {
        const { DATABASE_URL = await newDatabase(), LOOPGATE_SECRET = randomBytes(32).toString("hex") } =
          beside?.env ?? {};
        const gateway = await kept(startGatewayProcess({ DATABASE_URL, LOOPGATE_SECRET }));
        return {
          ...gateway,
          sql: (text, values) => query(DATABASE_URL, text, values),
          newMind: (serviceUrl = service.url) => benchMind(gateway, serviceUrl),
        };
      },
      dbos: async () => kept(startDbos(await newDatabase(), service.url)),
      restate: () => kept(startRestate(service.url)),
    });
  } finally {
    service.stop();
    await Promise.all(running.map((one) => one.stop()));
    await postgres.stop();
  }
}
