import path from "node:path";
import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

export default defineConfig({
  ...everyday,
  root: path.join(import.meta.dirname, "../.."),
  test: {
    include: ["test/services/*.test.ts"],
    globalSetup: ["test/services/global-setup.ts"],
    isolate: false,
    // One package manager can run at a time.
    maxWorkers: 1,
    // The first run of a test installs its program.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
