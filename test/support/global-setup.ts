import { randomBytes } from "node:crypto";
import { migrate } from "../../apps/gateway/src/platform/db/migrate";
import { testServer } from "../../scripts/lib/scratch-postgres";
import { urlOfDatabase, withServer } from "./database";

export default async function setup({ provide }) {
  const { url: serverUrl, stop } = await testServer();
  const template = `template_${randomBytes(6).toString("hex")}`;
  const tearDown = () =>
    withServer(serverUrl, (server) => server.query(`DROP DATABASE IF EXISTS ${template} WITH (FORCE)`)).finally(stop);
  try {
    await withServer(serverUrl, (server) => server.query(`CREATE DATABASE ${template}`));
    await migrate(urlOfDatabase(serverUrl, template));
  } catch (error) {
    await tearDown();
    throw error;
  }
  provide("postgres", { serverUrl, template });
  return tearDown;
}
