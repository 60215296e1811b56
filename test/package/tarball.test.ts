import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkout, startGatewayProcess, temporaryFolder } from "../support/process";

const project = temporaryFolder();
const inProject = (name) => path.join(project, name);

async function run(program, args, cwd = project) {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

beforeAll(async () => {
  await run("npx", ["-y", "pnpm", "pack", "--out", inProject("loopgate.tgz")], checkout);
  writeFileSync(inProject("package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", "./loopgate.tgz"]);
  copyFileSync(path.join(import.meta.dirname, "first-loop.mts"), inProject("first-loop.mts"));
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the package holds the migrations, the manual and the examples, and no source", () => {
  const isShipped = (name) => existsSync(inProject(`node_modules/loopgate/${name}`));
  const wanted = ["prisma/migrations", "docs", "examples"]
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`));
  expect(wanted.filter((name) => !isShipped(name))).toEqual([]);
  expect(["apps", "test"].filter(isShipped)).toEqual([]);
});

test("the installed command serves the portal, and a typed program takes a loop from proposal to answer", async ({
  onTestFinished,
}) => {
  const types = ["--types", "node", "--typeRoots", path.join(checkout, "node_modules/@types")];
  const strict = ["--strict", "--module", "nodenext", "--target", "es2023"];
  await run(path.join(checkout, "node_modules/.bin/tsc"), [...strict, ...types, "first-loop.mts"]);

  const gateway = await startGatewayProcess({}, { command: [inProject("node_modules/.bin/loopgate")], cwd: project });
  onTestFinished(() => gateway.stop());
  const page = await (await fetch(gateway.url, { headers: { accept: "text/html" } })).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], gateway.url));
  expect(script.headers.get("content-type")).toContain("javascript");

  expect(JSON.parse(await run(process.execPath, ["first-loop.mjs", gateway.url, gateway.adminKey]))).toEqual({
    status: "proposed",
    refusal: "missing_grant",
    outcomes: ["completed"],
  });
});
