// Prints the SQL that the migrations lack to match prisma/schema, by Prisma's own engine, and fails if there is any.
import { randomBytes } from "node:crypto";
import pg from "pg";
import { migrate } from "../apps/gateway/src/platform/db/migrate";
import { withClient } from "../apps/gateway/src/platform/db/with-client";
import { CatalogAdapter } from "./lib/catalog-adapter";
import { missingSql } from "./lib/schema-engine";
import { testServer } from "./lib/scratch-postgres";

async function driftOnServer(serverUrl: string): Promise<string> {
  const name = `diff_${randomBytes(6).toString("hex")}`;
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  await withClient(serverUrl, (server) => server.query(`CREATE DATABASE ${name}`));
  const pool = new pg.Pool({ connectionString: url });
  try {
    await migrate(url);
    return await missingSql(new CatalogAdapter(pool));
  } finally {
    await pool.end();
    await withClient(serverUrl, (server) => server.query(`DROP DATABASE ${name}`));
  }
}

const server = await testServer();
const sql = await driftOnServer(server.url).finally(server.stop);
process.stdout.write(sql);
console.error(sql ? "The migrations lack the SQL above." : "The migrations match the schema.");
process.exitCode = sql ? 1 : 0;
