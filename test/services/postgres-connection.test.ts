import { expect, inject, onTestFinished, test, vi } from "vitest";
import { startPostgres } from "../../scripts/lib/scratch-postgres";
import { withServer } from "../support/database";
import { useGateway } from "../support/gateway";
import { forThisTest } from "./support";

const gateway = useGateway();

test("a postgres connection checks the certificate as its sslmode says, and sends only its own password", async () => {
  const { certFile, keyFile } = inject("certificate");
  const server = await forThisTest(startPostgres({ ssl: "on", ssl_cert_file: certFile, ssl_key_file: keyFile }));
  await withServer(server.url, (client) => client.query("CREATE ROLE loops LOGIN PASSWORD 'the-password'"));
  const { owner } = await gateway.newMind();
  const outcome = async (host, query, password = "the-password") => {
    const base_url = `postgres://${host}:${new URL(server.url).port}/postgres?${query}`;
    await owner.call("put_connection", {
      name: "books",
      kind: "postgres",
      base_url,
      username: "loops",
      password,
      direct_reads: true,
    });
    const args = { connection: "books", sql: "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()" };
    const { body } = await owner.attempt("invoke_action", { action_id: "sql.query", args });
    return body.output?.rows[0].ssl ?? body.detail;
  };
  expect(await outcome("localhost", "")).toBe(false);
  expect(await outcome("localhost", "sslmode=verify-full&channel_binding=require")).toBe(true);
  expect(await outcome("127.0.0.1", "sslmode=require")).toBe(true);
  expect(await outcome("127.0.0.1", "sslmode=verify-full")).toMatch(/certificate.*sslmode/);
  expect(await outcome("localhost", "", "not-this")).toContain("password authentication failed");
  vi.stubEnv("PGPASSWORD", "the-password");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await outcome("localhost", "", null)).toContain("has no password");
});
