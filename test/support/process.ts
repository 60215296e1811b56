import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { endWithThisProcess, removeWithThisProcess } from "../../scripts/lib/leftovers";
import { freePort } from "./ports";

// This file imports no test runner, so that Playwright and scripts can use it too.

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT = [process.execPath, path.join(checkout, "dist/node/loopgate.js")];
const START_MS = 120_000;

export const temporaryFolder = () => removeWithThisProcess(mkdtempSync(path.join(tmpdir(), "loopgate-test-")));

// Settings of the developer's own gateway must not reach the one under test.
function environment(settings) {
  const isSetting = (name) => /^(LOOPGATE_(?!POSTGRES_BIN)|npm_|(DATABASE_URL|REDIS_URL|HOST|PORT)$)/.test(name);
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name))), ...settings };
}

function launch([program, ...args], settings, options) {
  const child = spawn(program, args, { env: environment(settings), ...options });
  endWithThisProcess(child, { group: options.detached });
  const seen = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      seen[stream] += chunk;
    });
  }
  return { child, seen, closed: once(child, "close").then(([code]) => code) };
}

/** Starts the built command, and gives the `child`, the output `seen` so far, and its exit code once `closed`. */
export const startLoopgate = (args, settings, cwd) => launch([...BUILT, ...args], settings, { cwd });

/** Runs the built command to its end, and gives `{code, stdout, stderr}`. */
export async function runLoopgate(args, settings = {}, { input = "", cwd = checkout, command = BUILT } = {}) {
  const { child, seen, closed } = launch([...command, ...args], settings, { cwd });
  child.stdin.on("error", () => {}).end(input);
  return { code: await closed, ...seen };
}

/** The id of the private Postgres in a data folder, while it runs. */
export function postgresPid(dataFolder) {
  const file = path.join(dataFolder, "postgres/postmaster.pid");
  return existsSync(file) ? Number.parseInt(readFileSync(file, "utf8"), 10) : undefined;
}

/**
 * The built `loopgate start` as a child process in a group of its own. Without DATABASE_URL it has a private database
 * in a temporary folder. Build first: `pnpm build`. With `ready: false` it waits for the welcome, not for /readyz.
 */
export async function startGatewayProcess(
  settings = {},
  { args = [], command = BUILT, cwd = checkout, ready = true } = {},
) {
  const ownFolder = temporaryFolder();
  const env = {
    PORT: String(await freePort()),
    LOOPGATE_DATA_DIR: ownFolder,
    LOOPGATE_ADMIN_KEY: randomBytes(24).toString("hex"),
    LOOPGATE_RATE_LIMIT: "0",
    ...settings,
  };
  const url = `http://127.0.0.1:${env.PORT}`;
  let run: ReturnType<typeof launch>;
  let ended = true;

  const gateway = {
    url,
    env,
    adminKey: env.LOOPGATE_ADMIN_KEY,
    pid: () => run.child.pid,
    /** Of the latest start. */
    ended: () => run.closed,
    output: () => run.seen.stdout + run.seen.stderr,
    log: () => run.seen.stderr,
    signInLink: () => /works once: (\S+)/.exec(run.seen.stdout)?.[1],
    isReady: () =>
      fetch(`${url}/readyz`).then(
        (reply) => reply.ok,
        () => false,
      ),
    /** Starts it again, on the same port and data. */
    async start(changes = {}) {
      Object.assign(env, changes);
      run = launch([...command, "start", ...args], env, { cwd, detached: true });
      ended = false;
      run.closed.then(() => {
        ended = true;
      });
      const deadline = performance.now() + START_MS;
      while (!(run.seen.stdout.includes("is running") && (!ready || (await gateway.isReady())))) {
        if (ended || performance.now() > deadline) throw new Error(`The gateway did not start:\n${gateway.output()}`);
        await pause(50);
      }
    },
    /** Signals the process or its whole group, and gives its exit code once all that share its output are gone. */
    kill(signal = "SIGKILL", { group = false } = {}) {
      if (!ended) process.kill(group ? -run.child.pid : run.child.pid, signal);
      return run.closed;
    },
    /** Stops it, also stops a database that a kill left behind, and removes the temporary folder. */
    async stop() {
      await gateway.kill("SIGTERM", { group: true });
      const orphan = postgresPid(ownFolder);
      if (orphan) process.kill(orphan, "SIGINT");
      while (postgresPid(ownFolder)) await pause(20);
      rmSync(ownFolder, { recursive: true, force: true });
    },
  };
  await gateway.start().catch(async (error) => {
    await gateway.stop();
    throw error;
  });
  return gateway;
}
