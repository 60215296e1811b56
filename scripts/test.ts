// Sets up what the tests need, and runs them all. With arguments it passes them to Vitest, and leaves out the browser.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { newestServer } from "../apps/gateway/src/main/postgres/binaries";
import { serverUser } from "../apps/gateway/src/main/postgres/server-user";
import { endWithThisProcess } from "./lib/leftovers";
import { ensureChromium, ensureRedis } from "./lib/test-programs";

const POLL_MS = 500;
const SHELL = /^\S*sh -c /;
const LAUNCHER = /\b(tsx|pnpm|npm|npx)\b/;

/** The programs between this one and whoever typed the command. One that is killed tells none of the others. */
function launchers(pid: number): number[] {
  const { stdout } = spawnSync("ps", ["-o", "ppid=", "-o", "args=", "-p", String(pid)], { encoding: "utf8" });
  const [, parent, command = ""] = /(\d+) +(.*)/.exec(stdout ?? "") ?? [];
  if (!SHELL.test(command) && !LAUNCHER.test(command)) return [];
  const above = launchers(Number(parent));
  return SHELL.test(command) && above.length === 0 ? [] : [pid, ...above];
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** In a process group of its own, so that all of its workers can be ended with it. */
async function run(tool: string, args: string[]): Promise<void> {
  const child = spawn(path.resolve("node_modules/.bin", tool), args, { detached: true, stdio: ["ignore", 1, 2] });
  endWithThisProcess(child, { group: true });
  // Leaving at "exit", before "close", has the workers of a runner that was killed ended too.
  child.once("exit", (code) => code === 0 || process.exit(code ?? 1));
  await once(child, "close");
}

const watched = launchers(process.ppid);
setInterval(() => watched.every(isAlive) || process.exit(1), POLL_MS).unref();

const vitestArgs = process.argv.slice(2).filter((arg) => arg !== "--");

await newestServer(serverUser());
await ensureRedis();
await run("vitest", ["run", ...vitestArgs]);
if (vitestArgs.length === 0) {
  await ensureChromium();
  await run("playwright", ["test"]);
}
