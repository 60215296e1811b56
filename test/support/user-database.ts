import { randomBytes } from "node:crypto";
import { inject, onTestFinished } from "vitest";
import { urlOfDatabase, withServer } from "./database";

/** A user's own database, made by `schema` and owned by a plain role, as the Mind's postgres connection `books`. */
export async function connectDatabase(mind, schema, connection = {}) {
  const { serverUrl } = inject("postgres");
  const name = `books_${randomBytes(6).toString("hex")}`;
  const password = "the-role's password";
  await withServer(serverUrl, async (server) => {
    await server.query(`CREATE ROLE ${name} LOGIN PASSWORD ${server.escapeLiteral(password)}`);
    await server.query(`CREATE DATABASE ${name} OWNER ${name}`);
  });
  onTestFinished(() =>
    withServer(serverUrl, async (server) => {
      await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
      await server.query(`DROP ROLE ${name}`);
    }),
  );
  const url = urlOfDatabase(serverUrl, name);
  await withServer(url, (database) => database.query(`SET ROLE ${name}; ${schema}`));
  const base_url = `postgres://${new URL(url).host}/${name}`;
  const fields = { name: "books", kind: "postgres", base_url, username: name, password, ...connection };
  await mind.owner.call("put_connection", fields);
  return { url, fields, rows: (sql) => withServer(url, async (database) => (await database.query(sql)).rows) };
}
