import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, test } from "vitest";
import { eventually } from "../support/client";
import { freePort } from "../support/ports";
import { postgresPid, runLoopgate } from "../support/process";
import { addedKeys, addKey, databaseForTest, folderForTest, gatewayForTest } from "./support";

/** A request that the gateway has begun to handle, and whose body is held back. */
async function heldRequest({ url, adminKey }) {
  const headers = { authorization: `Bearer ${adminKey}`, "content-type": "application/json", expect: "100-continue" };
  const request = http.request(`${url}/v1/keys`, { method: "POST", headers }).on("error", () => {});
  await once(request, "continue");
  return request;
}

test("a first start keeps a private, durable database in an awkward folder, and refuses a second gateway", async () => {
  const LOOPGATE_DATA_DIR = path.join(folderForTest(), "my data, née 'old' $HOME", "long".repeat(30));
  const gateway = await gatewayForTest({ LOOPGATE_DATA_DIR });
  expect(gateway.output()).toContain(`running at ${gateway.url}`);
  expect(gateway.signInLink()).toContain(`${gateway.url}/sign-in`);

  const postgres = path.join(LOOPGATE_DATA_DIR, "postgres");
  expect(statSync(postgres).mode & 0o777).toBe(0o700);
  expect(statSync(postgres).uid).not.toBe(0);
  expect(statSync(path.join(LOOPGATE_DATA_DIR, "secret")).mode & 0o777).toBe(0o600);
  const listenAddress = readFileSync(path.join(postgres, "postmaster.pid"), "utf8").split("\n")[5];
  expect(listenAddress).toBe("");
  expect((await runLoopgate(["doctor"], gateway.env)).stdout).toMatch(/^ok +database .*durable commits/m);

  expect(await runLoopgate(["start"], { ...gateway.env, PORT: String(await freePort()) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another gateway is using the data folder"),
  });
  const otherFolder = path.join(folderForTest(), "data");
  expect(await runLoopgate(["start"], { ...gateway.env, LOOPGATE_DATA_DIR: otherFolder })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${gateway.env.PORT} on 127.0.0.1 is in use`),
  });
  expect(existsSync(otherFolder)).toBe(false);
  expect(await gateway.isReady()).toBe(true);
});

test("the data survives a crash of the gateway, of its database and of both", async () => {
  const gateway = await gatewayForTest();
  const folder = gateway.env.LOOPGATE_DATA_DIR;
  const first = postgresPid(folder);
  await addKey(gateway, "one");

  await gateway.kill("SIGKILL", { group: true });
  await gateway.start();
  expect(postgresPid(folder)).toBe(first);
  await addKey(gateway, "two");

  process.kill(first, "SIGKILL");
  await eventually("a new database server", async () => postgresPid(folder) !== first && (await gateway.isReady()));
  await addKey(gateway, "three");

  // After a reboot, the id in the lock file may be any other program's.
  await gateway.kill("SIGKILL");
  process.kill(postgresPid(folder), "SIGKILL");
  const lockFile = path.join(folder, "postgres/postmaster.pid");
  writeFileSync(lockFile, readFileSync(lockFile, "utf8").replace(/^\d+/, String(process.pid)));
  await gateway.start();
  expect(await addedKeys(gateway)).toEqual(["three", "two", "one"]);

  expect(await gateway.kill("SIGTERM")).toBe(0);
  expect(postgresPid(folder)).toBeUndefined();
});

test("Ctrl-C lets a request under way finish before the database stops", async () => {
  const gateway = await gatewayForTest();
  const request = await heldRequest(gateway);
  const exitCode = gateway.kill("SIGINT", { group: true });
  await eventually("the drain", () => gateway.log().includes("draining"));
  expect(await gateway.isReady()).toBe(false);

  const [reply] = await once(request.end(JSON.stringify({ name: "late", kind: "agent" })), "response");
  expect(reply.resume().statusCode).toBe(201);
  expect(await exitCode).toBe(0);
  expect(gateway.log()).not.toContain("work under way");
  expect(postgresPid(gateway.env.LOOPGATE_DATA_DIR)).toBeUndefined();
});

test("a request that never ends does not hold up a stop", async () => {
  const { settings } = await databaseForTest();
  const gateway = await gatewayForTest({ ...settings, LOOPGATE_DRAIN_TIMEOUT: "200ms" });
  await heldRequest(gateway);
  expect(await gateway.kill("SIGTERM")).toBe(0);
  expect(gateway.log()).toContain("stopping with work under way");
});

test("a signal to npx alone stops the gateway that `npx pnpm start` began", async () => {
  const { settings } = await databaseForTest();
  const gateway = await gatewayForTest(settings, { command: ["npx", "-y", "pnpm"], args: ["--no-sign-in-link"] });
  expect(gateway.signInLink()).toBeUndefined();
  await gateway.kill("SIGTERM");
  expect(gateway.log()).toContain("draining");
});

test("a data folder of another major version is refused and left alone", async () => {
  const folder = folderForTest();
  mkdirSync(path.join(folder, "postgres"));
  writeFileSync(path.join(folder, "postgres/PG_VERSION"), "99\n");
  const { code, stderr } = await runLoopgate(["start"], { LOOPGATE_DATA_DIR: folder, PORT: String(await freePort()) });
  expect(code).toBe(1);
  expect(stderr).toMatch(/made by PostgreSQL 99, .* Install that version/);
  expect(readFileSync(path.join(folder, "postgres/PG_VERSION"), "utf8")).toBe("99\n");
});
