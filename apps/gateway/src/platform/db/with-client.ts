import pg from "pg";
import { connectionConfig } from "./database";

/** Lends a connection of its own, outside any pool, for session locks and cursors. */
export async function withClient<Result>(url: string, use: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(connectionConfig(url));
  // The query under way fails too, and that is what the caller hears.
  client.on("error", () => undefined);
  await client.connect();
  try {
    return await use(client);
  } finally {
    await client.end();
  }
}
