import { randomBytes } from "node:crypto";
import pg from "pg";

export function urlOfDatabase(serverUrl, name) {
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

export async function withServer(serverUrl, use) {
  const server = new pg.Client(serverUrl);
  await server.connect();
  try {
    return await use(server);
  } finally {
    await server.end();
  }
}

/** A migrated, empty database of one's own. */
export async function cloneDatabase({ serverUrl, template }) {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await withServer(serverUrl, (server) => server.query(`CREATE DATABASE ${name} TEMPLATE ${template}`));
  return {
    name,
    url: urlOfDatabase(serverUrl, name),
    drop: () => withServer(serverUrl, (server) => server.query(`DROP DATABASE ${name} WITH (FORCE)`)),
  };
}
