import { spawnSync } from "node:child_process";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { migrate } from "../../apps/gateway/src/platform/db/migrate";
import { withClient } from "../../apps/gateway/src/platform/db/with-client";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { cloneDatabase, withServer } from "../support/database";
import { startTestGateway } from "../support/gateway";
import { connectService } from "../support/service";
import { allow, complete, invoke, question } from "../support/specs";
import { makeCertificate } from "./programs/certificate";
import { startPgBouncer } from "./programs/pgbouncer";
import { forThisTest } from "./support";

const postgres = inject("postgres");

/** A database whose own time zone is not UTC. */
async function databaseInTokyo() {
  const database = await cloneDatabase(postgres);
  onTestFinished(database.drop);
  await withServer(database.url, (server) =>
    server.query(`ALTER DATABASE ${database.name} SET TimeZone = 'Asia/Tokyo'`),
  );
  return database.url;
}

describe.each([
  ["directly", async (url) => url],
  ["with options of its own", async (url) => `${url}?options=${encodeURIComponent("-c statement_timeout=45s")}`],
  ["through PgBouncer", async (url) => (await forThisTest(startPgBouncer(postgres.serverUrl))).pooled(url)],
])("%s", (_way, addressOf) => {
  test("a case asks, waits for a timer and calls, and its instants are right", async () => {
    const gateway = await forThisTest(startTestGateway({ DATABASE_URL: await addressOf(await databaseInTokyo()) }));
    const mind = await gateway.newMind();
    const shop = await connectService(mind);
    const nodes = [question(), { node: "wait", for: "1s" }, invoke("http.send", { connection: "shop" }), complete()];
    const loop = await mind.activeLoop(nodes, allow("irreversible"));
    const before = Date.now();
    const started = await mind.start(loop);
    await mind.owner.answer(await mind.untilCard(loop), "approve");
    const ended = await mind.untilEnded(started);
    expect([ended.status, shop.writes().length]).toEqual(["completed", 1]);
    const [firing] = await mind.firings(loop);
    for (const instant of [firing.due_at, ended.ended_at]) {
      expect(Date.parse(instant)).toBeGreaterThanOrEqual(before);
      expect(Date.parse(instant)).toBeLessThanOrEqual(Date.now());
    }
    // The queue's own settings stay on the queue's connections.
    const { rows } = await gateway.services().pool.query("SHOW synchronous_commit");
    expect(rows).toEqual([{ synchronous_commit: "on" }]);
    expect((await fetch(`${gateway.url}/readyz`)).status).toBe(200);
  });
});

test("these tests run on PostgreSQL 18 or later", () => {
  const { stdout } = spawnSync(`${process.env.LOOPGATE_POSTGRES_BIN}/postgres`, ["--version"], { encoding: "utf8" });
  expect(Number(/\d+/.exec(stdout)[0])).toBeGreaterThanOrEqual(18);
});

test("PgBouncer in transaction mode is refused by name", async () => {
  const url = await databaseInTokyo();
  const pooler = await forThisTest(startPgBouncer(postgres.serverUrl, "transaction"));
  await expect(migrate(pooler.pooled(url))).rejects.toThrow(/pooler in transaction mode.*session mode/);
});

test("sslmode means what it means to libpq, and a failure names the setting", async () => {
  const own = await makeCertificate();
  onTestFinished(own.remove);
  const server = await forThisTest(
    startPostgres({ ssl: "on", ssl_cert_file: own.certFile, ssl_key_file: own.keyFile }),
  );
  const other = inject("certificate").certFile;
  const outcome = (query, url = server.url) =>
    withClient(`${url}?${query}`, async (client) => {
      const { rows } = await client.query("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
      return rows[0].ssl ? "encrypted" : "plain";
    }).catch(({ message }) => message);
  const byName = server.url.replace("127.0.0.1", "localhost");
  const untrusted = expect.stringMatching(/certificate.*sslrootcert/);

  for (const [query, expected, url] of [
    ["sslmode=disable", "plain"],
    ["sslmode=require", "encrypted"],
    ["sslmode=require&channel_binding=require", "encrypted"],
    ["sslmode=no-verify", "encrypted"],
    [`sslmode=require&sslrootcert=${other}`, untrusted],
    [`sslmode=verify-ca&sslrootcert=${own.certFile}`, "encrypted"],
    [`sslmode=verify-full&sslrootcert=${own.certFile}`, "encrypted", byName],
    ["sslmode=verify-full", untrusted, byName],
    ["sslmode=verify-ca", untrusted, byName],
    ["sslrootcert=system", untrusted, byName],
    ["sslmode=require", expect.stringContaining("sslmode=disable"), postgres.serverUrl],
  ]) {
    expect(await outcome(query, url), query).toEqual(expected);
  }
});
