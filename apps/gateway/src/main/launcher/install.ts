import { existsSync } from "node:fs";
import { DataFolder, newSecret, readSecretFile } from "../machine/data-folder";
import { PrivateDatabase } from "../postgres/private-database";
import { checkEnvironment, type Environment, readSettings, type Settings } from "../settings";

/** The install that the environment names, with its database running. */
export interface Install {
  settings: Settings;
  /** Absent with DATABASE_URL. */
  folder?: DataFolder;
  /** Absent when the secret comes from the environment. */
  secretFile?: string;
  /** Throws if another process keeps the private database. */
  requireSoleUse(wayOut: string): void;
}

/** Starts the private database for as long as `use` takes, unless it is running or the install has an outside one. */
export async function withInstall<Result>(
  environment: Environment,
  { create }: { create: boolean },
  use: (install: Install) => Promise<Result>,
): Promise<Result> {
  const given = checkEnvironment(environment);
  if (given.DATABASE_URL) return use({ settings: readSettings(environment), requireSoleUse: () => undefined });

  const folder = new DataFolder(given.LOOPGATE_DATA_DIR);
  if (!create && !existsSync(folder.postgres)) {
    throw new Error(
      `There is no database in ${folder.path}. Set LOOPGATE_DATA_DIR or DATABASE_URL as for the gateway.`,
    );
  }
  folder.create();
  if (create && !given.LOOPGATE_SECRET) folder.ensureSecret();
  // Where the file is lost, a secret that opens nothing lets each command say what that means for it.
  const [secret = newSecret(), ...earlier] = given.LOOPGATE_SECRET
    ? [given.LOOPGATE_SECRET]
    : readSecretFile(folder.secretFile);
  const database = new PrivateDatabase(folder.postgres);
  try {
    await database.open();
    const settings = readSettings({ ...environment, DATABASE_URL: database.url, LOOPGATE_SECRET: secret });
    return await use({
      settings: {
        ...settings,
        databaseFolder: folder.postgres,
        fallbackSecrets: [...settings.fallbackSecrets, ...earlier],
      },
      folder,
      secretFile: given.LOOPGATE_SECRET ? undefined : folder.secretFile,
      requireSoleUse(wayOut) {
        if (!database.isKeeper) throw new Error(`Another gateway is using the data folder ${folder.path}. ${wayOut}`);
      },
    });
  } finally {
    await database.close();
  }
}
