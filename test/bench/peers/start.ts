import { execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { endWithThisProcess } from "../../../scripts/lib/leftovers";
import { freePort } from "../../support/ports";
import { checkout, temporaryFolder } from "../../support/process";

export const PEERS = ["@dbos-inc/dbos-sdk@5.3.0", "@restatedev/restate-server@1.8.1", "@restatedev/restate-sdk@1.17.2"];

// Installed on first use and apart from the product, which does not depend on them.
const folder = path.join(checkout, "node_modules/.cache/bench-peers");
const restateServer = path.join(
  folder,
  `node_modules/@restatedev/restate-server-linux-${process.arch}/bin/restate-server`,
);

function install() {
  if (existsSync(restateServer)) return;
  execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", folder, ...PEERS], { stdio: "inherit" });
}

/** A peer's workflows, and the load on them, are in a process that takes orders. */
async function startApp(file, args) {
  const child = fork(path.join(import.meta.dirname, file), [folder, ...args], {
    execArgv: [...process.execArgv, "--no-deprecation"],
  });
  const exited = once(endWithThisProcess(child), "exit");
  const reply = async () => {
    const [message] = await Promise.race([once(child, "message"), exited]);
    if (!Array.isArray(message)) throw new Error(`The process of ${file} ended.`);
    return message[0];
  };
  await reply();
  return {
    pid: child.pid,
    order: (...order) => child.send(order) && reply(),
    stop: () => child.kill("SIGKILL") && exited,
  };
}

export function startDbos(databaseUrl, serviceUrl) {
  install();
  return startApp("dbos.ts", [databaseUrl, serviceUrl]);
}

/** With its defaults, under which it syncs its log to disk before it answers. */
export async function startRestate(serviceUrl) {
  install();
  const [home, ingress, admin] = [temporaryFolder(), await freePort(), await freePort()];
  const env = {
    HOME: home,
    RESTATE_DISABLE_TELEMETRY: "true",
    RESTATE_INGRESS__BIND_ADDRESS: `127.0.0.1:${ingress}`,
    RESTATE_ADMIN__BIND_ADDRESS: `127.0.0.1:${admin}`,
  };
  const address = ["--listen-mode", "tcp", "--bind-ip", "127.0.0.1", "--advertised-host", "127.0.0.1"];
  const args = [...address, "--bind-port", String(await freePort()), "--base-dir", home, "--log-filter", "error"];
  const server = spawn(restateServer, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(endWithThisProcess(server), "exit");
  const stopServer = async () => {
    server.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  const urls = [ingress, admin].map((port) => `http://127.0.0.1:${port}`);
  const app = await startApp("restate.ts", [...urls, serviceUrl]).catch(async (error) => {
    await stopServer();
    throw error;
  });
  return { ...app, stop: () => Promise.all([app.stop(), stopServer()]) };
}
