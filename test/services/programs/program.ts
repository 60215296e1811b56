import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { findOrInstall, findProgram, isExecutable, isRoot } from "../../../apps/gateway/src/main/machine/programs";
import { handOver, serverUser } from "../../../apps/gateway/src/main/postgres/server-user";
import { endWithThisProcess, removeWithThisProcess } from "../../../scripts/lib/leftovers";

// Apart from the gateway's own, or its private database would be made with these. Root's home is closed to a server.
const CONDA_PREFIXES = isRoot ? "/opt/loopgate-tests" : path.join(homedir(), ".cache/loopgate-tests");
const START_MS = 120_000;

/** The path of a command of a conda-forge package, which is installed the first time. */
export function fromConda(name, command = name) {
  const prefix = path.join(CONDA_PREFIXES, name);
  const file = path.join(prefix, "bin", command);
  const create = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", name];
  if (!isExecutable(file)) spawnSync("micromamba", create, { stdio: "inherit" });
  if (!isExecutable(file)) throw new Error(`${name} could not be installed from conda-forge. That needs micromamba.`);
  return file;
}

/** The same for a Debian package. */
export function fromDebian(name, command = name) {
  const find = () => findProgram(command) ?? [`/usr/sbin/${command}`].find(isExecutable);
  return findOrInstall({ name, apt: name }, find);
}

/** A folder in which one program runs, never as root. `files(path)` gives those that it starts with, by name. */
export function workplace(files = (_path) => ({})) {
  const folder = removeWithThisProcess(mkdtempSync(path.join(tmpdir(), "loopgate-service-")));
  for (const [name, text] of Object.entries(files(folder)))
    writeFileSync(path.join(folder, name), text, { mode: 0o600 });
  const user = serverUser();
  handOver(folder, user);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };

  return {
    folder,
    /** Runs a command to its end, and gives what it printed. */
    run(file, args) {
      const { status, stdout, stderr } = spawnSync(file, args, { ...options, encoding: "utf8" });
      if (status !== 0) throw new Error(`${file} failed: ${stdout}${stderr}`);
      return stdout;
    },
    /** Starts a server, and waits until it listens on `port`. `stop` removes the folder too. */
    async serve(file, args, port) {
      const child = spawn(file, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
      endWithThisProcess(child);
      let log = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
      const exited = once(child, "exit");
      const stop = async () => {
        child.kill("SIGKILL");
        await exited;
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      };
      for (const deadline = Date.now() + START_MS; !(await listens(port)); await pause(50)) {
        if (child.exitCode === null && Date.now() < deadline) continue;
        await stop();
        throw new Error(`${file} did not start:\n${log}`);
      }
      return { log: () => log, stop };
    },
  };
}

async function listens(port) {
  const socket = net.connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Calls a program's own JSON API. */
export function jsonApi(base, headers = {}) {
  return async (method, route, body = undefined) => {
    const request = { method, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
    const reply = await fetch(base + route, request);
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${route}: ${reply.status} ${text}`);
    return text ? JSON.parse(text) : null;
  };
}
