import { existsSync } from "node:fs";
import { Redis } from "ioredis";
import type pg from "pg";
import { DISK_IS_FULL } from "../../platform/db/disk";
import { readInstall, WRONG_SECRET } from "../../platform/db/install";
import { pendingMigrations, readLedger } from "../../platform/db/migrate";
import { withClient } from "../../platform/db/with-client";
import { reasonOf } from "../../platform/reason";
import { Secrets } from "../../platform/secrets";
import { withInstall } from "../launcher/install";
import { DataFolder } from "../machine/data-folder";
import { portProblem } from "../machine/port";
import { findBinaries } from "../postgres/binaries";
import { serverUser } from "../postgres/server-user";
import { checkEnvironment, type Environment, hostInUrl, type Settings } from "../settings";
import { checkDisk } from "./check-disk";

const ANSWER_MS = 3000;
const STRONG_SECRET_LENGTH = 32;

export interface Finding {
  check: string;
  status: "ok" | "warn" | "fail";
  detail: string;
}

type Verdict = Omit<Finding, "check">;

const ok = (detail: string): Verdict => ({ status: "ok", detail });
const warn = (detail: string): Verdict => ({ status: "warn", detail });

/** Looks at the install that the environment names, and changes none of its data. A check fails by throwing. */
export async function examine(environment: Environment): Promise<Finding[]> {
  const findings: Finding[] = [];
  const fail = (check: string, error: unknown): Finding[] => {
    findings.push(
      ...reasonOf(error)
        .split("\n")
        .map((detail): Finding => ({ check, status: "fail", detail })),
    );
    return findings;
  };
  const note = async (check: string, look: () => Verdict | Promise<Verdict>): Promise<void> => {
    try {
      findings.push({ check, ...(await look()) });
    } catch (error) {
      fail(check, error);
    }
  };

  let given: ReturnType<typeof checkEnvironment>;
  try {
    given = checkEnvironment(environment);
  } catch (error) {
    return fail("settings", error);
  }
  await note("settings", () => ok(`Valid, on Node ${process.versions.node}.`));

  const folder = new DataFolder(given.LOOPGATE_DATA_DIR);
  if (given.DATABASE_URL || existsSync(folder.postgres)) {
    await withInstall(environment, { create: false }, ({ settings }) =>
      withClient(settings.databaseUrl, async (client) => {
        await note("database", () => checkServer(client));
        await note("disk", () => checkDisk(client, settings));
        await note("migrations", () => checkMigrations(client));
        await note("secret", () => checkSecret(client, settings));
      }),
    ).catch((error: unknown) => fail("database", error));
  } else {
    await note("database", () => checkBinaries(folder));
  }
  await note("queue", () => checkQueue(given.REDIS_URL));
  await note("gateway", () => checkGateway(given.HOST, given.PORT));
  return findings;
}

function checkBinaries(folder: DataFolder): Verdict {
  const [found] = findBinaries("postgres", serverUser());
  if (!found) return warn("PostgreSQL is not on this machine. `loopgate start` installs it.");
  return ok(`None yet. The first start makes one in ${folder.path} with PostgreSQL ${found.major}.`);
}

async function checkServer(client: pg.Client): Promise<Verdict> {
  const show = async (name: string): Promise<string> => (await client.query(`SHOW ${name}`)).rows[0][name];
  if ((await show("server_encoding")) !== "UTF8") throw new Error("Its encoding is not UTF8. Make one that is.");
  for (const name of ["fsync", "synchronous_commit"]) {
    if ((await show(name)) === "off") return warn(`${name} is off, so a crash can lose acknowledged work. Turn it on.`);
  }
  return ok(`PostgreSQL ${await show("server_version")}, with durable commits.`);
}

async function checkMigrations(client: pg.Client): Promise<Verdict> {
  const { length } = pendingMigrations(await readLedger(client));
  return length === 0 ? ok("All are applied.") : warn(`${length} will be applied at the next start.`);
}

async function checkSecret(client: pg.Client, { secret, fallbackSecrets }: Settings): Promise<Verdict> {
  const install = (await readLedger(client)).length > 0 ? await readInstall(client) : undefined;
  const secrets = new Secrets(secret, fallbackSecrets);
  if (install && secrets.tryOpen(install.secret_check) === undefined) throw new Error(WRONG_SECRET);
  if (install && !secrets.isCurrent(install.secret_check))
    return warn("A rotation is under way. Run `loopgate rotate-secret`.");
  if (secret.length < STRONG_SECRET_LENGTH) return warn("It is short. Rotate to one from `openssl rand -hex 32`.");
  return ok(install ? "It opens this database's secrets." : "The first start will adopt it.");
}

async function checkQueue(redisUrl: string | undefined): Promise<Verdict> {
  if (!redisUrl) return ok("In Postgres.");
  const redis = new Redis(redisUrl, { retryStrategy: null, connectTimeout: ANSWER_MS, commandTimeout: ANSWER_MS });
  let fault: unknown;
  redis.on("error", (error) => {
    fault ??= error;
  });
  try {
    await redis.ping();
    return ok("Redis answers.");
  } catch (error) {
    throw new Error(`Redis is out of reach (${reasonOf(fault ?? error)}), which delays work. Check REDIS_URL.`);
  } finally {
    redis.disconnect();
  }
}

async function checkGateway(host: string, port: number): Promise<Verdict> {
  const problem = await portProblem(host, port);
  if (!problem) return warn(`Not running on port ${port}. Run \`loopgate start\`.`);
  const ask = (route: string): Promise<Response | undefined> =>
    fetch(`http://${hostInUrl(host)}:${port}${route}`, {
      signal: AbortSignal.timeout(ANSWER_MS),
      redirect: "error",
    }).catch(() => undefined);
  if ((await (await ask("/healthz"))?.text()) !== '{"ok":true}') throw new Error(problem);
  const ready = await ask("/readyz");
  if (ready?.ok) return ok(`Running on port ${port}, and work is being consumed.`);
  if ((await ready?.text())?.includes(DISK_IS_FULL))
    throw new Error("It runs, but the full disk has stopped its work.");
  throw new Error("It runs, but work is not being consumed. Start a worker, or look at the workers' logs.");
}
