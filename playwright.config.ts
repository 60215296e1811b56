import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/test-programs";

export default defineConfig({
  testDir: "test/browser",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // The tests need nothing beyond this machine, and the browser should not look for it.
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
