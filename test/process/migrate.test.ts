import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrate } from "../../apps/gateway/src/platform/db/migrate";
import { databaseForTest } from "./support";

const migrations = readdirSync("prisma/migrations").filter((name) => /^\d/.test(name));

test("processes that start together apply each migration once, in order", async () => {
  const { url, query } = await databaseForTest("template0");
  await Promise.all([migrate(url), migrate(url), migrate(url)]);
  const ledger = await query("SELECT migration_name FROM _prisma_migrations ORDER BY finished_at");
  expect(ledger.map((row) => row.migration_name)).toEqual(migrations.sort());
});

test("an edited migration is refused", async () => {
  const { url, query } = await databaseForTest();
  await query("UPDATE _prisma_migrations SET checksum = 'other' WHERE migration_name = $1", [migrations[0]]);
  await expect(migrate(url)).rejects.toThrow(`${migrations[0]} was edited after it was applied`);
});

test("a database from a newer release is refused", async () => {
  const { url, query } = await databaseForTest();
  await query(
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '1', '2999_later', now())",
  );
  await expect(migrate(url)).rejects.toThrow(/newer release .* 2999_later/);
});

test("a migration that fails leaves nothing behind", async () => {
  const { url, query } = await databaseForTest("template0");
  await query("CREATE TABLE people (name text)");
  await expect(migrate(url)).rejects.toThrow(/failed and was undone: relation "people" already exists/);
  const tables = await query("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  expect(tables.map((row) => row.tablename)).toEqual(["_prisma_migrations", "people"]);
});

test("a stored mail login that may depend on a plain connection keeps it, and no other gains one", async () => {
  const { query } = await databaseForTest("template0");
  await query(`CREATE TABLE connections AS SELECT * FROM (VALUES
    ('smtp', 'smtp://mail.example.com:25', '{username,password}'::text[]),
    ('smtp', 'smtp://localhost.example.com', '{username}'),
    ('smtp', 'smtp://relay.example.com', '{}'),
    ('smtp', 'smtps://mail.example.com', '{username,password}'),
    ('smtp', 'smtp://127.0.0.1:1025', '{username,password}'),
    ('http', 'http://shop.example.com', '{username,password}')) AS stored (kind, base_url, secrets_set)`);
  const name = migrations.find((each) => each.endsWith("_plain_login"));
  await query(readFileSync(`prisma/migrations/${name}/migration.sql`, "utf8"));
  const allowed = await query("SELECT base_url FROM connections WHERE allow_plain_login ORDER BY 1");
  expect(allowed.map((row) => row.base_url)).toEqual(["smtp://localhost.example.com", "smtp://mail.example.com:25"]);
});
