import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Cluster } from "../../apps/gateway/src/main/postgres/cluster";
import { freePort } from "./free-port";
import { removeWithThisProcess } from "./leftovers";

interface Server {
  url: string;
  stop(): Promise<void>;
}

interface OwnServer extends Server {
  halt(): Promise<void>;
  /** Like `halt`, with no checkpoint: what was only in memory is lost, and the next start replays the log. */
  crash(): Promise<void>;
  resume(): Promise<void>;
}

/** A real Postgres of one's own, on a loopback port. `halt` and `resume` make an outage that keeps the data. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<OwnServer> {
  const folder = removeWithThisProcess(mkdtempSync(path.join(tmpdir(), "loopgate-test-")));
  const port = String(await freePort());
  const password = randomBytes(16).toString("hex");
  const cluster = new Cluster(path.join(folder, "postgres"), { listen_addresses: "127.0.0.1", port, ...settings });
  const admin = await cluster.connect();
  await admin.query(`ALTER ROLE loopgate PASSWORD '${password}'`);
  await admin.end();
  return {
    url: `postgresql://loopgate:${password}@127.0.0.1:${port}/postgres`,
    halt: () => cluster.stop(),
    crash() {
      process.kill(Number.parseInt(readFileSync(path.join(folder, "postgres/postmaster.pid"), "utf8"), 10), "SIGQUIT");
      return cluster.stop();
    },
    resume: async () => (await cluster.connect()).end(),
    async stop() {
      await cluster.stop();
      cluster.release();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The server at TEST_DATABASE_URL, or else one for this run alone. */
export async function testServer(): Promise<Server> {
  const url = process.env.TEST_DATABASE_URL;
  return url ? { url, stop: async () => undefined } : startPostgres({ max_connections: "400", fsync: "off" });
}
