import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { packageRoot } from "../package-root";
import { connectionConfig } from "./database";

const FOLDER = path.join(packageRoot, "prisma", "migrations");

// Prisma's own ledger, so that `prisma migrate` agrees with this runner about what has been applied.
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** Applies the migrations that the database lacks, each in a transaction. Processes that start together take turns. */
export async function migrate(databaseUrl: string): Promise<void> {
  const client = new pg.Client(connectionConfig(databaseUrl));
  client.on("error", () => undefined);
  await client.connect();
  try {
    await client.query("SELECT pg_advisory_lock(hashtext('loopgate migrations'))");
    await client.query(CREATE_LEDGER);
    const ledger = await client.query<{ migration_name: string }>("SELECT migration_name FROM _prisma_migrations");
    const applied = new Set(ledger.rows.map((row) => row.migration_name));
    const names = readdirSync(FOLDER)
      .filter((name) => /^\d/.test(name))
      .sort();
    for (const name of names.filter((known) => !applied.has(known))) await apply(client, name);
  } finally {
    await client.end();
  }
}

async function apply(client: pg.Client, name: string): Promise<void> {
  const sql = readFileSync(path.join(FOLDER, name, "migration.sql"), "utf8");
  await client.query("BEGIN");
  await client.query(sql);
  await client.query(
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)",
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
  await client.query("COMMIT");
}
