import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { urlOfDatabase, withServer } from "../support/database";
import { startGatewayProcess } from "../support/process";
import { benchMind } from "./client";
import { parentOf } from "./measure";
import { startPeer } from "./peer";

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
      async gateway() {
        const DATABASE_URL = await newDatabase();
        const gateway = await startGatewayProcess({ DATABASE_URL, LOOPGATE_SECRET: randomBytes(32).toString("hex") });
        running.push(gateway);
        return {
          ...gateway,
          sql: (text, values) => query(DATABASE_URL, text, values),
          newMind: (serviceUrl = service.url) => benchMind(gateway, serviceUrl),
        };
      },
      async peer() {
        const peer = await startPeer(await newDatabase(), service.url);
        running.push(peer);
        return peer;
      },
    });
  } finally {
    service.stop();
    await Promise.all(running.map((one) => one.stop()));
    await postgres.stop();
  }
}
