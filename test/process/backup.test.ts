import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { postgresPid, runLoopgate } from "../support/process";
import { addedKeys, addKey, databaseForTest, folderForTest, gatewayForTest } from "./support";

const refused = (reason) => ({ code: 1, stderr: expect.stringContaining(reason) });
// The answer to a repeated request is stored sealed, so getting it back shows that the secret came along.
const REPEATED = { "idempotency-key": "first" };

test("a private install is backed up while it runs, and restored into a new data folder with its secret", async () => {
  const gateway = await gatewayForTest();
  const made = await addKey(gateway, "before", REPEATED);
  const file = path.join(folderForTest(), "monday's backup.dump");
  expect(await runLoopgate(["backup", file], gateway.env)).toMatchObject({ code: 0, stderr: "" });
  expect([file, `${file}.secret`].map((name) => statSync(name).mode & 0o777)).toEqual([0o600, 0o600]);
  await addKey(gateway, "after");
  expect(await runLoopgate(["backup", file], gateway.env)).toMatchObject(refused("exists already"));
  expect(await runLoopgate(["restore", file, "--replace"], gateway.env)).toMatchObject(refused("Stop it first"));

  await gateway.kill("SIGTERM");
  const moved = { LOOPGATE_DATA_DIR: path.join(gateway.env.LOOPGATE_DATA_DIR, "moved") };
  expect(await runLoopgate(["restore", file], moved)).toMatchObject({ code: 0, stderr: "" });
  expect(postgresPid(moved.LOOPGATE_DATA_DIR)).toBeUndefined();
  rmSync(`${file}.secret`);
  await gateway.start(moved);
  expect(await addedKeys(gateway)).toEqual(["before"]);
  expect(await addKey(gateway, "before", REPEATED)).toEqual(made);
});

test("an outside database is replaced only when asked, and only by a whole backup under the right secret", async () => {
  const { settings, query } = await databaseForTest();
  const gateway = await gatewayForTest(settings);
  const file = path.join(folderForTest(), "backup.dump");
  const restore = (args, more = {}) => runLoopgate(["restore", ...args], { ...settings, ...more });
  const stored = async () => (await query("SELECT name FROM keys WHERE kind = 'agent'")).map(({ name }) => name);
  expect((await runLoopgate(["backup", file], settings)).stdout).toContain("does not hold LOOPGATE_SECRET");
  expect(existsSync(`${file}.secret`)).toBe(false);
  await addKey(gateway, "after");
  expect(await restore([file, "--replace"])).toMatchObject(refused("A gateway is using this database"));
  await gateway.kill("SIGTERM");

  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -8));
  expect(await restore([file])).toMatchObject(refused("pass --replace"));
  expect(await restore(["package.json", "--replace"])).toMatchObject(refused("cannot be read as a backup"));
  expect(await restore([`${file}.cut`, "--replace"])).toMatchObject(refused("nothing was changed"));
  expect(await restore([file, "--replace"], { LOOPGATE_SECRET: "other" })).toMatchObject(refused("another secret"));
  expect(await stored()).toEqual(["after"]);

  const installBefore = await query("SELECT id FROM install");
  const withNewSecret = { LOOPGATE_SECRET: "other" };
  expect(await restore([file, "--replace", "--lost-secret"], withNewSecret)).toMatchObject({ code: 0, stderr: "" });
  expect(await query("SELECT id FROM install")).not.toEqual(installBefore);
  await gateway.start(withNewSecret);
  expect(await addedKeys(gateway)).toEqual([]);
});

test("another program's database is never replaced", async () => {
  const { settings, query } = await databaseForTest("template0");
  await query("CREATE TABLE orders (id int)");
  expect(await runLoopgate(["restore", "package.json", "--replace"], settings)).toMatchObject(
    refused("not Loopgate's"),
  );
});
