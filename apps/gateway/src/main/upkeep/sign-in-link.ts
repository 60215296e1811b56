import { createSignInLink } from "../../platform/access/sign-in-links";
import { systemClock } from "../../platform/clock";
import { openDatabase } from "../../platform/db/database";
import { requireMigrated } from "../../platform/db/migrate";
import { withClient } from "../../platform/db/with-client";
import { createLog } from "../../platform/log";
import { withInstall } from "../launcher/install";
import type { Environment } from "../settings";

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
