import { randomUUID } from "node:crypto";
import type pg from "pg";
import type { Secrets } from "../secrets";

export const WRONG_SECRET =
  "LOOPGATE_SECRET is not the secret that this database is encrypted with. Set it to that one, or put the data " +
  "folder's `secret` file back. If it is lost for good, run `loopgate rotate-secret --lost`.";

/** Gives the install's id, which its first start makes. Throws if the secret is not the install's own. */
export async function identifyInstall(client: pg.Client, secrets: Secrets): Promise<string> {
  const values = [randomUUID(), secrets.seal("loopgate")];
  await client.query("INSERT INTO install (id, secret_check) VALUES ($1, $2) ON CONFLICT DO NOTHING", values);
  const { rows } = await client.query<{ id: string; secret_check: string }>("SELECT id, secret_check FROM install");
  const [install] = rows;
  if (!install || secrets.tryOpen(install.secret_check) === undefined) throw new Error(WRONG_SECRET);
  return install.id;
}
