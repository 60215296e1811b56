import { systemClock } from "../../clock";
import { openDatabase } from "../../db/database";
import { requireMigrated } from "../../db/migrate";
import { withClient } from "../../db/with-client";
import { createSignInLink } from "../../identity/sign-in-links";
import { createLog } from "../../log";
import type { Environment } from "../../settings";
import { withInstall } from "../install";

/** Needs no key: whoever can open the database has every right already. */
export function signInLink(environment: Environment, email: string | undefined): Promise<string> {
  return withInstall(environment, { create: false }, async ({ settings }) => {
    await withClient(settings.databaseUrl, requireMigrated);
    const { db, pool } = openDatabase(settings.databaseUrl, 1, createLog(settings));
    try {
      return await createSignInLink({ db, settings, clock: systemClock }, email);
    } finally {
      await db.$disconnect();
      await pool.end();
    }
  });
}
