import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { inject, onTestFinished } from "vitest";
import { client } from "../support/client";
import { cloneDatabase, withServer } from "../support/database";
import { startGatewayProcess, temporaryFolder } from "../support/process";

// Whatever these make is removed when the test ends, last first.

export async function gatewayForTest(settings?, options?) {
  const gateway = await startGatewayProcess(settings, options);
  onTestFinished(() => gateway.stop());
  return { ...gateway, admin: client(gateway.url, gateway.adminKey) };
}

export function folderForTest() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A migrated database, or with `template0` an empty one, and the settings of an install on it. */
export async function databaseForTest(template = inject("postgres").template) {
  const database = await cloneDatabase({ ...inject("postgres"), template });
  onTestFinished(async () => void (await database.drop()));
  return {
    ...database,
    query: async (text, values?) => (await withServer(database.url, (server) => server.query(text, values))).rows,
    settings: {
      DATABASE_URL: database.url,
      LOOPGATE_SECRET: randomBytes(32).toString("hex"),
      LOOPGATE_ADMIN_KEY: randomBytes(24).toString("hex"),
    },
  };
}

export const addKey = ({ admin }, name, headers?) => admin.call("create_key", { name, kind: "agent" }, headers);
export const addedKeys = async ({ admin }) =>
  (await admin.list("list_keys")).filter(({ kind }) => kind === "agent").map(({ name }) => name);
