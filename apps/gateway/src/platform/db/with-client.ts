import pg from "pg";
import { applySessionSettings, connectionConfig, withHint } from "./connection";

/** Lends a connection of its own, outside any pool, for session locks and cursors. */
export async function withClient<Result>(url: string, use: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(connectionConfig(url));
  // The query under way fails too, and that is what the caller hears.
  client.on("error", () => undefined);
  await client.connect().catch((error: Error) => Promise.reject(withHint(error)));
  try {
    await applySessionSettings(client);
    return await use(client);
  } finally {
    await client.end();
  }
}

/** Two open connections share a server's process only behind a pooler that lends one for each transaction. */
export async function requireOwnSessions(url: string): Promise<void> {
  const processOf = async (client: pg.Client): Promise<number> =>
    (await client.query("SELECT pg_backend_pid() AS id")).rows[0].id;
  const isShared = await withClient(url, (one) =>
    withClient(url, async (other) => {
      // In turn, since a pooler lends two processes to queries that overlap.
      const seen = [await processOf(one), await processOf(other), await processOf(one)];
      return seen[0] === seen[1] || seen[0] !== seen[2];
    }),
  );
  if (!isShared) return;
  throw new Error(
    "DATABASE_URL leads to a pooler in transaction mode, where locks and settings pass from one client to another. " +
      "Use its session mode, or the database's own address.",
  );
}
