// `pnpm test:old-clients` runs the last release's own tests of its SDK and its command against today's gateway.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { startVitest } from "vitest/node";
import manifest from "../../package.json";
import { checkout, temporaryFolder } from "../support/process";

/** Release 0.1.0. */
const COMMIT = "074da04";
const TESTS = [
  "test/api/{sdk,sdk-worker}.test.ts",
  "test/process/{command,command-mcp,goal-driver,hooks,improve,simple-form}.test.ts",
];
/** It expects a skill from goals that nobody has proven, which was a wrong result. */
const CORRECTED = "what finished goals teach is adopted by a person";

const old = temporaryFolder();
execFileSync("tar", ["-x", "-C", old], {
  input: execFileSync("git", ["archive", COMMIT], { cwd: checkout, maxBuffer: 2 ** 28 }),
});
symlinkSync(path.join(checkout, "node_modules"), path.join(old, "node_modules"));
mkdirSync(path.join(old, "dist/node"), { recursive: true });
writeFileSync(path.join(old, "test/support/gateway.ts"), `export * from "${checkout}test/support/gateway";`);

await build({
  absWorkingDir: old,
  entryPoints: { loopgate: "apps/cli/src/main.ts" },
  outdir: "dist/node",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  loader: { ".md": "text" },
  // Its own gateway is left out, so no test can pass against that.
  external: [...Object.keys(manifest.dependencies), "@loopgate/gateway"],
});

/** Each checkout imports its own packages. */
const workspaces = {
  name: "workspaces",
  enforce: "pre",
  resolveId(id, importer = "") {
    const [, name] = /^@loopgate\/(\w+)$/.exec(id) ?? [];
    if (name === "gateway") return path.join(checkout, "apps/gateway/src/index.ts");
    return name && path.join(importer.startsWith(old) ? old : checkout, "packages", name, "src/index.ts");
  },
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : null),
};
const options = {
  config: false,
  root: old,
  watch: false,
  include: TESTS,
  testNamePattern: `^(?!.*${CORRECTED})`,
  globalSetup: [path.join(checkout, "test/support/global-setup.ts")],
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
await (await startVitest("test", process.argv.slice(2), options, { plugins: [workspaces] })).close();
