import { randomBytes } from "node:crypto";
import { migrate } from "../../apps/gateway/src/db/migrate";
import { urlOfDatabase, withServer } from "./database";

export default async function setup({ provide }) {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const template = `template_${randomBytes(6).toString("hex")}`;
  await withServer(serverUrl, (server) => server.query(`CREATE DATABASE ${template}`));
  await migrate(urlOfDatabase(serverUrl, template));
  provide("postgres", { serverUrl, template });
  return () => withServer(serverUrl, (server) => server.query(`DROP DATABASE ${template} WITH (FORCE)`));
}
