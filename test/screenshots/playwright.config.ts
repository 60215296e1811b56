import config from "../../playwright.config";

export default {
  ...config,
  testDir: ".",
  outputDir: "../../test-results",
  use: { ...config.use, viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5, timezoneId: "UTC" },
};
