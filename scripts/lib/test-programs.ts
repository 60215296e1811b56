import { findOrInstall, findProgram, isExecutable } from "../../apps/gateway/src/main/machine/programs";
import { runTool } from "./run";

const MAC_BROWSERS = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

export function ensureRedis(): Promise<string> {
  const program = { name: "Redis", conda: "redis-server", apt: "redis-server", brew: "redis" };
  return findOrInstall(program, () => findProgram("redis-server") ?? findProgram("valkey-server"));
}

/** The machine's own browser. Without one, Playwright uses the one that it downloaded. */
export function findChromium(): string | undefined {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean);
  return process.env.CHROMIUM_PATH || onPath || MAC_BROWSERS.find(isExecutable);
}

export async function ensureChromium(): Promise<void> {
  await findOrInstall({ name: "Chromium", apt: "chromium" }, findChromium).catch(() =>
    runTool("playwright", ["install", "--only-shell", "chromium"]),
  );
}
