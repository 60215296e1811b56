// Sets up what the tests need, and runs them all. With arguments it passes them to Vitest, and leaves out the browser.
import { newestServer } from "../apps/gateway/src/main/postgres/binaries";
import { serverUser } from "../apps/gateway/src/main/postgres/server-user";
import { runTool } from "./lib/run";
import { ensureChromium, ensureRedis } from "./lib/test-programs";

const vitestArgs = process.argv.slice(2).filter((arg) => arg !== "--");

await newestServer(serverUser());
await ensureRedis();
runTool("vitest", ["run", ...vitestArgs]);
if (vitestArgs.length === 0) {
  await ensureChromium();
  runTool("playwright", ["test"]);
}
