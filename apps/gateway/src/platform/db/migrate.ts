import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type pg from "pg";
import { packageRoot } from "../package-root";
import { reasonOf } from "../reason";
import { requireOwnSessions, withClient } from "./with-client";

const FOLDER = path.join(packageRoot, "prisma", "migrations");

// Prisma's own ledger, so that `prisma migrate` agrees with this runner about what has been applied.
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export interface LedgerEntry {
  name: string;
  checksum: string;
}

interface Migration extends LedgerEntry {
  sql: string;
}

/** Applies the migrations that the database lacks, each in a transaction. Processes that start together take turns. */
export async function migrate(databaseUrl: string): Promise<void> {
  await requireOwnSessions(databaseUrl);
  return withClient(databaseUrl, async (client) => {
    await client.query("SELECT pg_advisory_lock(hashtext('loopgate migrations'))");
    await client.query(CREATE_LEDGER);
    for (const migration of pendingMigrations(await readLedger(client))) await apply(client, migration);
  });
}

/** For a command that works on the data and must leave its schema alone. */
export async function requireMigrated(client: pg.Client): Promise<void> {
  if (pendingMigrations(await readLedger(client)).length === 0) return;
  throw new Error("This release has not run on this database yet. Run `loopgate start` once, and try again.");
}

export async function readLedger(client: pg.Client): Promise<LedgerEntry[]> {
  const found = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (found.rowCount === 0) return [];
  const text = "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL";
  return (await client.query<LedgerEntry>(text)).rows;
}

/** Throws if the ledger holds a migration that this release does not have, or has with other content. */
export function pendingMigrations(ledger: LedgerEntry[]): Migration[] {
  const pending = new Map(readMigrations().map((migration) => [migration.name, migration]));
  for (const { name, checksum } of ledger) {
    const known = pending.get(name);
    if (!known) {
      throw new Error(
        `The data comes from a newer release of Loopgate, or from another program: it has the migration ${name}. ` +
          "Upgrade Loopgate, or restore a backup made by this release.",
      );
    }
    if (known.checksum !== checksum) {
      throw new Error(
        `The migration ${name} was edited after it was applied to this data. ` +
          "Put the file back as it was, and make the change in a new migration.",
      );
    }
    pending.delete(name);
  }
  return [...pending.values()];
}

function readMigrations(): Migration[] {
  const names = readdirSync(FOLDER).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    // Git may have changed the line endings of a checkout.
    const sql = readFileSync(path.join(FOLDER, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  const entry = [randomUUID(), checksum, name].map(client.escapeLiteral);
  // Statements that are sent as one text are one transaction.
  const text = `${sql};
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES (${entry}, now(), 1)`;
  await client.query(text).catch((cause: unknown) => {
    throw new Error(`The migration ${name} failed and was undone: ${reasonOf(cause)}`, { cause });
  });
}
