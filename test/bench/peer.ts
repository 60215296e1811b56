import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { checkout } from "../support/process";

export const PEER = "@dbos-inc/dbos-sdk@5.3.0";

// Installed on first use and apart from the product, which does not depend on it.
const folder = path.join(checkout, "node_modules/.cache/bench-peer");

export async function startPeer(databaseUrl, serviceUrl) {
  if (!existsSync(path.join(folder, "node_modules/@dbos-inc"))) {
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", folder, PEER], { stdio: "inherit" });
  }
  const child = fork(path.join(import.meta.dirname, "peer-app.ts"), [folder, databaseUrl, serviceUrl], {
    execArgv: [...process.execArgv, "--no-deprecation"],
  });
  const exited = once(child, "exit");
  const reply = async () => {
    const [message] = await Promise.race([once(child, "message"), exited]);
    if (!Array.isArray(message)) throw new Error("The peer's process ended.");
    return message[0];
  };
  await reply();
  return {
    pid: child.pid,
    order: (...order) => child.send(order) && reply(),
    stop: () => child.kill("SIGKILL") && exited,
  };
}
