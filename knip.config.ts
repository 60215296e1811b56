import type { KnipConfig } from "knip";
import { rangesOf, workspaceManifests } from "./scripts/lib/manifests";

const copiedFromWorkspaces = Object.keys(rangesOf(workspaceManifests(), "dependencies", "devDependencies"));

export default {
  workspaces: {
    "apps/gateway": { entry: ["src/main/side-thread.ts"] },
    ".": {
      // Programs that tests run by their path.
      entry: [
        "test/bench/peers/{dbos,restate}.ts",
        "test/chaos/service.ts",
        "test/screenshots/*.ts",
        "test/package/first-loop.mts",
        "test/services/{*.test,global-setup,vitest.config}.ts",
      ],
      ignoreBinaries: ["micromamba"],
      ignoreDependencies: [
        // Tests and scripts find these by tsconfig's paths. The published package cannot depend on them.
        /^@loopgate\//,
        // Each workspace's own list is checked.
        new RegExp(`^(${copiedFromWorkspaces.join("|")})$`),
      ],
    },
  },
} satisfies KnipConfig;
