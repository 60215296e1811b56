import { randomUUID } from "node:crypto";
import type pg from "pg";
import type { Secrets } from "../secrets";

const CHECKED_TEXT = "loopgate";

export const WRONG_SECRET =
  "LOOPGATE_SECRET is not the secret that this database is encrypted with. Set it to that one, or put the data " +
  "folder's `secret` file back. If it is lost for good, run `loopgate rotate-secret --lost-secret`.";

interface InstallRow {
  id: string;
  secret_check: string;
}

export async function readInstall(client: pg.Client): Promise<InstallRow | undefined> {
  return (await client.query<InstallRow>("SELECT id, secret_check FROM install")).rows[0];
}

/** From now on, only a process that has this secret can start. */
export async function adoptSecret(client: pg.Client, secrets: Secrets): Promise<void> {
  await client.query("UPDATE install SET secret_check = $1", [secrets.seal(CHECKED_TEXT)]);
}

/** Gives the install's id, which its first start makes. Throws if the secret is not the install's own. */
export async function identifyInstall(client: pg.Client, secrets: Secrets): Promise<string> {
  const values = [randomUUID(), secrets.seal(CHECKED_TEXT)];
  await client.query("INSERT INTO install (id, secret_check) VALUES ($1, $2) ON CONFLICT DO NOTHING", values);
  const install = await readInstall(client);
  if (!install || secrets.tryOpen(install.secret_check) === undefined) throw new Error(WRONG_SECRET);
  return install.id;
}
