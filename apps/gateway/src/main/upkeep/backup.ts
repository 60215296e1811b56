import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { readLedger } from "../../platform/db/migrate";
import { withClient } from "../../platform/db/with-client";
import { reasonOf } from "../../platform/reason";
import { withInstall } from "../launcher/install";
import { readSecretFile, writeSecretFile } from "../machine/data-folder";
import { clientTools } from "../postgres/client-tools";
import type { Environment } from "../settings";

// Jobs and heartbeats mean nothing to a restored install.
const DUMP = ["--format=custom", "--no-password", "--exclude-schema=bullmq", "--exclude-table-data=workers"];

export function secretFileOf(backupFile: string): string {
  return `${backupFile}.secret`;
}

/** Writes one consistent snapshot of the database. A secret that lives in the data folder is copied beside it. */
export async function backup(environment: Environment, given: string | undefined): Promise<string> {
  const file = path.resolve(given ?? `loopgate-${new Date().toISOString().replace(/[:-]|\.\d+/g, "")}.dump`);
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);

  return withInstall(environment, { create: false }, async ({ settings, secretFile }) => {
    await dump(settings.databaseUrl, file);
    const secrets = secretFile ? readSecretFile(secretFile) : [];
    if (secrets.length === 0) return `Wrote ${file}\nIt does not hold LOOPGATE_SECRET, which a restore needs too.`;
    writeSecretFile(secretFileOf(file), secrets);
    return `Wrote ${file}\nIts secret is in ${secretFileOf(file)}. A restore needs both; store them apart.`;
  });
}

async function dump(databaseUrl: string, file: string): Promise<void> {
  const run = await withClient(databaseUrl, async (client) => {
    if ((await readLedger(client)).length === 0) throw new Error("This database holds no Loopgate data to back up.");
    return clientTools(client, databaseUrl);
  });
  // Only a whole backup gets the name that was asked for.
  const draft = `${file}.partial`;
  rmSync(draft, { force: true });
  try {
    const { child, done } = run("pg_dump", DUMP);
    await pipeline(child.stdout, createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }));
    await done;
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`No backup was made: ${reasonOf(error)}`);
  }
}
