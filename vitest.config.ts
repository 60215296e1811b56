import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const withPostgres = { globalSetup: ["test/support/global-setup.ts"], testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  plugins: [
    {
      name: "markdown-as-text",
      transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : null),
    },
  ],
  resolve: {
    alias: [
      { find: /^@loopgate\/gateway$/, replacement: `${import.meta.dirname}/apps/gateway/src/index.ts` },
      { find: /^@loopgate\/(\w+)$/, replacement: `${import.meta.dirname}/packages/$1/src/index.ts` },
    ],
  },
  test: {
    // Loading the gateway again for each file would take longer than the tests do.
    isolate: false,
    // The default keeps one core free, which on a machine with two runs the files one by one.
    maxWorkers: Math.min(Math.max(availableParallelism(), 2), 6),
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}"], testTimeout: 30_000 },
      },
      { extends: true, test: { ...withPostgres, name: "api", include: ["test/api/**/*.test.ts"] } },
      // These run what `pnpm build` made.
      {
        extends: true,
        test: { ...withPostgres, name: "process", include: ["test/process/**/*.test.ts"], testTimeout: 120_000 },
      },
      // After the others, since it needs the machine to itself.
      {
        extends: true,
        test: {
          name: "chaos",
          include: ["test/chaos/**/*.test.ts"],
          testTimeout: 420_000,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: { name: "package", include: ["test/package/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 600_000 },
      },
    ],
  },
});
