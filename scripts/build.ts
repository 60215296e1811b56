// Builds into dist/ whatever is stale. With --types it also writes the SDK's declarations, which only the package needs.
import { chmodSync, rmSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import manifest from "../package.json";
import { writeDeclarations } from "./lib/declarations";
import { runTool } from "./lib/run";
import { buildIfStale } from "./lib/stale";

const SHARED_INPUTS = ["package.json", "pnpm-lock.yaml", "tsconfig.json", "scripts", "packages", "examples"];

function generatePrismaClient(): void {
  // Generating needs no schema engine, yet Prisma downloads one unless this setting names some program.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
  runTool("prisma", ["generate", "--no-hints"], { env, quiet: true });
}

async function bundle(): Promise<void> {
  const { build } = await import("esbuild");
  rmSync("dist/node", { recursive: true, force: true });
  const shared: BuildOptions = {
    outdir: "dist/node",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: [...Object.keys(manifest.dependencies), manifest.name],
    loader: { ".md": "text" },
    logLevel: "error",
  };
  // Apart, because a chunk shared with the gateway would make the SDK load all of the spec's libraries.
  await build({ ...shared, entryPoints: { sdk: "packages/sdk/src/index.ts" } });
  await build({
    ...shared,
    entryPoints: { loopgate: "apps/cli/src/main.ts", "side-thread": "apps/gateway/src/main/side-thread.ts" },
    alias: { "@loopgate/sdk": `${manifest.name}/sdk` },
    // The gateway becomes a chunk of its own, which client commands never load.
    splitting: true,
  });
  chmodSync(manifest.bin.loopgate, 0o755);
}

await buildIfStale({
  name: "database client",
  inputs: ["pnpm-lock.yaml", "prisma/schema"],
  output: "apps/gateway/src/platform/db/generated/client.ts",
  build: generatePrismaClient,
});
await buildIfStale({
  name: "gateway",
  inputs: [...SHARED_INPUTS, "apps/cli", "apps/gateway"],
  output: manifest.bin.loopgate,
  build: bundle,
});
await buildIfStale({
  name: "portal",
  inputs: [...SHARED_INPUTS, "apps/portal"],
  output: "dist/portal/index.html",
  build: () => runTool("vite", ["build", "apps/portal"], { env: { NODE_ENV: "production" }, quiet: true }),
});
if (process.argv.includes("--types")) {
  await buildIfStale({
    name: "declarations",
    inputs: SHARED_INPUTS,
    output: manifest.exports["./sdk"].types,
    build: writeDeclarations,
  });
}
