import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Secrets } from "../../apps/gateway/src/platform/secrets";
import { freePort } from "../support/ports";
import { postgresPid, runLoopgate } from "../support/process";
import { addKey, databaseForTest, folderForTest, gatewayForTest } from "./support";

// The answer to a repeated request is stored sealed.
const REPEATED = { "idempotency-key": "first" };

async function signIn({ url }, link) {
  const token = new URLSearchParams(new URL(link).hash.slice(1)).get("token");
  const headers = { "content-type": "application/json", origin: url };
  return (await fetch(`${url}/auth/link`, { method: "POST", headers, body: JSON.stringify({ token }) })).ok;
}

test("an admin gets a sign-in link that works once, with the gateway running or not", async () => {
  const gateway = await gatewayForTest();
  const whileRunning = await runLoopgate(["sign-in-link"], gateway.env);
  expect(await signIn(gateway, whileRunning.stdout)).toBe(true);
  expect(await signIn(gateway, whileRunning.stdout)).toBe(false);
  expect(await runLoopgate(["sign-in-link", "nobody@example.com"], gateway.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("nobody@example.com"),
  });

  await gateway.admin.call("add_person", { email: "owner@example.com", name: "Owner", role: "admin" });
  await gateway.kill("SIGTERM");
  const whileStopped = await runLoopgate(["sign-in-link", "owner@example.com"], gateway.env);
  expect(postgresPid(gateway.env.LOOPGATE_DATA_DIR)).toBeUndefined();
  await gateway.start();
  expect(await signIn(gateway, whileStopped.stdout)).toBe(true);
});

test("the secret in the data folder is rotated, and a lost one is no dead end", async () => {
  const gateway = await gatewayForTest();
  const made = await addKey(gateway, "kept", REPEATED);
  const file = path.join(gateway.env.LOOPGATE_DATA_DIR, "secret");
  const before = readFileSync(file, "utf8");
  expect((await runLoopgate(["rotate-secret"], gateway.env)).stderr).toContain("Stop it first");

  await gateway.kill("SIGTERM");
  expect((await runLoopgate(["rotate-secret"], gateway.env)).stdout).toContain("encrypted anew: 1\n");
  expect(readFileSync(file, "utf8")).not.toContain(before);
  await gateway.start();
  expect(await addKey(gateway, "kept", REPEATED)).toEqual(made);

  await gateway.kill("SIGTERM");
  rmSync(file);
  await expect(gateway.start()).rejects.toThrow("rotate-secret --lost-secret");
  expect((await runLoopgate(["rotate-secret", "--lost-secret"], gateway.env)).stdout).toContain(
    "no secret opens them: 1 in",
  );
  await gateway.start();
});

test("a shared secret is rotated while a gateway runs, in every column that holds sealed values", async () => {
  const { settings, query } = await databaseForTest();
  const [old, next] = [settings.LOOPGATE_SECRET, "a-new-secret-that-is-long-enough-to-pass"];
  const gateway = await gatewayForTest({ ...settings, LOOPGATE_FALLBACK_SECRET: next });
  const made = await addKey(gateway, "kept", REPEATED);
  await addKey(gateway, "sealed:1:only a name");
  const texts = Array.from({ length: 1200 }, (_, index) => `text ${index}`);
  const oldSecrets = new Secrets(old);
  await query('CREATE TABLE "Later Feature" (id serial, token text)');
  await query('INSERT INTO "Later Feature" (token) SELECT unnest($1::text[])', [
    texts.map((text) => oldSecrets.seal(text)),
  ]);

  const rotating = { ...gateway.env, LOOPGATE_SECRET: next, LOOPGATE_FALLBACK_SECRET: old };
  expect((await runLoopgate(["rotate-secret"], { ...rotating, LOOPGATE_FALLBACK_SECRET: "wrong" })).code).toBe(1);
  expect((await runLoopgate(["rotate-secret"], rotating)).stdout).toMatch(/anew: 1201\n.*1 in keys\.name\n/);
  expect(await addKey(gateway, "kept", REPEATED)).toEqual(made);
  const rows = await query('SELECT token FROM "Later Feature" ORDER BY id');
  expect(rows.map(({ token }) => new Secrets(next).open(token))).toEqual(texts);

  await gateway.kill("SIGTERM");
  await expect(gateway.start({ LOOPGATE_FALLBACK_SECRET: "" })).rejects.toThrow("LOOPGATE_SECRET is not the secret");
  await gateway.start({ LOOPGATE_SECRET: next });
  expect(await addKey(gateway, "kept", REPEATED)).toEqual(made);
});

test("the doctor passes a sound install, and names each fault of a broken one", async () => {
  const { settings } = await databaseForTest();
  const gateway = await gatewayForTest(settings);
  async function examine(env) {
    const { code, stdout } = await runLoopgate(["doctor", "--json"], env);
    const faults = JSON.parse(stdout).findings.filter(({ status }) => status === "fail");
    return [code, ...faults.map(({ check }) => check)];
  }
  const closedPort = String(await freePort());
  expect(await examine(gateway.env)).toEqual([0]);
  expect(
    await examine({ ...gateway.env, LOOPGATE_SECRET: "wrong", REDIS_URL: `redis://127.0.0.1:${closedPort}` }),
  ).toEqual([1, "secret", "queue"]);
  expect(await examine({ LOOPGATE_DATA_DIR: folderForTest(), PORT: closedPort })).toEqual([0]);
});
