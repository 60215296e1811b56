import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { request } from "undici";
import { endWithThisProcess } from "../../scripts/lib/leftovers";

/** A monotonic clock that all processes share. */
export const machineMs = () => Number(process.hrtime.bigint()) / 1e6;

/**
 * Starts the outside service in a process of its own. Beside the load it would be seconds late to accept a connection,
 * and so take a call that was sent long ago for a new one.
 */
export async function startRecorder(seed) {
  const child = fork(path.join(import.meta.dirname, "service.ts"), [String(seed)], { execArgv: ["--import", "tsx"] });
  const exited = once(endWithThisProcess(child), "exit");
  const [port] = await Promise.race([once(child, "message"), exited.then(() => [])]);
  if (!port) throw new Error("The outside service did not start.");
  const url = `http://127.0.0.1:${port}`;
  // On a new connection, which is accepted after all that were made before it.
  const order = async (name, ...args) =>
    (await request(url, { method: "POST", reset: true, body: JSON.stringify({ order: name, args }) })).body.json();
  return {
    url,
    arrivals: () => order("arrivals"),
    hasArrived: (action, ref) => order("hasArrived", action, ref),
    setMood: (mood) => order("setMood", mood),
    stop: () => child.kill("SIGKILL") && exited,
  };
}
