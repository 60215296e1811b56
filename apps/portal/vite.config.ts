import { existsSync } from "node:fs";
import path from "node:path";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { inlineRoutes } from "../../scripts/inline-routes.ts";
import { firstLoadBudget, precompress } from "./build-plugins.ts";

const repository = path.resolve(import.meta.dirname, "../..");
const gateway = `http://127.0.0.1:${process.env.PORT ?? 7420}`;
// npm's install from git takes the newest libraries and not the lockfile's. Their growth must not fail it.
const isLocked = existsSync(path.join(repository, "node_modules/.pnpm"));

export default defineConfig({
  root: import.meta.dirname,
  plugins: [inlineRoutes(), react(), tailwindcss(), isLocked && firstLoadBudget(250_000), precompress()],
  // An install from git has no workspace links, so the packages are found by path.
  resolve: { alias: [{ find: /^@loopgate\/(\w+)$/, replacement: `${repository}/packages/$1/src/index.ts` }] },
  build: {
    outDir: path.join(repository, "dist/portal"),
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // firstLoadBudget judges sizes.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  server: { proxy: { "/v1": gateway, "/auth": gateway } },
});
