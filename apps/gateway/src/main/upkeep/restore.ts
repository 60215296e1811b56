import { existsSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type pg from "pg";
import { adoptSecret } from "../../platform/db/install";
import { migrate, pendingMigrations, readLedger } from "../../platform/db/migrate";
import { withClient } from "../../platform/db/with-client";
import { reasonOf } from "../../platform/reason";
import { Secrets } from "../../platform/secrets";
import { type Install, withInstall } from "../launcher/install";
import { readSecretFile, writeSecretFile } from "../machine/data-folder";
import { clientTools, type RunTool } from "../postgres/client-tools";
import type { Environment } from "../settings";
import { secretFileOf } from "./backup";

const STOP_FIRST = "Stop it first: a restore needs the database to itself.";

const DROP_EVERYTHING = `DO $$ DECLARE command text; BEGIN
  FOR command IN
    SELECT format('DROP %s IF EXISTS %s CASCADE', object.type, object.identity)
    FROM pg_depend, pg_identify_object(classid, objid, 0) object
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = current_schema()::regnamespace
      AND object.type IN ('table', 'view', 'sequence', 'function', 'type')
      AND objid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE command; END LOOP;
END $$;`;

export interface RestoreOptions {
  replace?: boolean;
  lostSecret?: boolean;
}

/** Everything is checked first, and the data is replaced in one transaction, so a failure changes nothing. */
export async function restore(environment: Environment, given: string, options: RestoreOptions): Promise<string> {
  const file = path.resolve(given);
  if (!existsSync(file)) throw new Error(`There is no file ${file}. Name one that \`loopgate backup\` made.`);

  return withInstall(environment, { create: true }, async (install) => {
    install.requireSoleUse(STOP_FIRST);
    const { secretFile, settings } = install;
    const run = await withClient(settings.databaseUrl, async (client) => {
      await checkTarget(client, options);
      return clientTools(client, settings.databaseUrl);
    });
    const secretCheck = await checkBackup(run, file);
    const secrets = secretsThatOpen(secretCheck, install, file);
    if (!secrets && !options.lostSecret) {
      const where = secretFile ? `Put it in ${secretFileOf(file)}` : "Set LOOPGATE_SECRET to it";
      throw new Error(`The backup is encrypted with another secret. ${where}, or pass --lost-secret if it is gone.`);
    }

    // Until the transaction ends, either secret may be the right one.
    if (secretFile && secrets) writeSecretFile(secretFile, [...new Set([...readSecretFile(secretFile), ...secrets])]);
    await load(run, file);
    if (secretFile && secrets) writeSecretFile(secretFile, secrets);
    await migrate(settings.databaseUrl);
    if (secrets) return `Restored ${file}`;
    await withClient(settings.databaseUrl, (client) => adoptSecret(client, new Secrets(settings.secret)));
    return `Restored ${file} without its secret. Put each connection and webhook secret again.`;
  });
}

async function checkTarget(client: pg.Client, { replace }: RestoreOptions): Promise<void> {
  const others = await client.query(`SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'loopgate' AND pid <> pg_backend_pid()`);
  if (others.rowCount) throw new Error(`A gateway is using this database. ${STOP_FIRST}`);
  const tables = await client.query<{ tablename: string }>(
    "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
  );
  if (tables.rowCount === 0) return;
  if (!tables.rows.some(({ tablename }) => tablename === "minds") || (await readLedger(client)).length === 0) {
    throw new Error("This database holds tables that are not Loopgate's. Restore into an empty one.");
  }
  if (!replace) throw new Error("This database holds data. Restore into an empty one, or pass --replace to delete it.");
}

/** Gives the sealed value by which the backup's secret is known. */
async function checkBackup(run: RunTool, file: string): Promise<string> {
  const [ledger, [install]] = await Promise.all([
    readTable(run, file, "_prisma_migrations"),
    readTable(run, file, "install"),
  ]).catch((error: unknown) => {
    throw new Error(`${file} cannot be read as a backup: ${reasonOf(error)}`);
  });
  if (!install?.secret_check) throw new Error(`${file} is not a backup of Loopgate.`);
  pendingMigrations(ledger.map(({ migration_name: name = "", checksum = "" }) => ({ name, checksum })));
  return install.secret_check;
}

async function readTable(run: RunTool, file: string, table: string): Promise<Partial<Record<string, string>>[]> {
  const { child, done } = run("pg_restore", ["--data-only", `--table=${table}`, "--file=-", file]);
  const [script] = await Promise.all([text(child.stdout), done]);
  const [, columns = "", rows = ""] = /^COPY \S+ \((.*?)\) FROM stdin;\n(.*?)^\\\.$/ms.exec(script) ?? [];
  const cellsOfRows = rows
    .split("\n")
    .filter(Boolean)
    .map((row) => row.split("\t"));
  return cellsOfRows.map((cells) => Object.fromEntries(columns.split(", ").map((name, index) => [name, cells[index]])));
}

function secretsThatOpen(sealed: string, { settings, secretFile }: Install, file: string): string[] | undefined {
  const own = [settings.secret, ...settings.fallbackSecrets];
  const candidates = secretFile ? [readSecretFile(secretFileOf(file)), own] : [own];
  return candidates.find((secrets) => secrets.some((secret) => new Secrets(secret).isCurrent(sealed)));
}

async function load(run: RunTool, file: string): Promise<void> {
  async function* script(): AsyncGenerator<string | Buffer> {
    yield `BEGIN; SET client_min_messages = error; ${DROP_EVERYTHING}\n`;
    const { child, done } = run("pg_restore", ["--no-owner", "--no-privileges", "--no-comments", "--file=-", file]);
    let isHead = true;
    for await (const chunk of child.stdout) {
      // pg_restore 17 opens with a setting that older servers refuse.
      yield isHead
        ? Buffer.from(chunk.toString("latin1").replace("SET transaction_timeout = 0;", ""), "latin1")
        : chunk;
      isHead = false;
    }
    await done;
    // A copy that runs beside its original must not take that one's jobs from a shared Redis.
    yield "RESET search_path; UPDATE install SET id = gen_random_uuid(); ANALYZE; COMMIT;\n";
  }

  const psql = run("psql", [
    "--no-psqlrc",
    "--no-password",
    "--quiet",
    "--set=ON_ERROR_STOP=1",
    "--set=VERBOSITY=terse",
  ]);
  psql.child.stdout.resume();
  const outcomes = await Promise.allSettled([psql.done, pipeline(script, psql.child.stdin)]);
  const reasons = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [reasonOf(outcome.reason)] : []));
  if (reasons.length > 0) throw new Error(`The restore failed, and nothing was changed:\n${reasons.join("\n")}`);
}
