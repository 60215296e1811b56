import { spawnSync } from "node:child_process";

const POLL_MS = 500;
const NPM = /^npm /;
const GO_BETWEEN = /^\S*sh -c |\bpnpm\b/;

/**
 * Aborted when this process is asked to stop. A repeat changes nothing, since a signal to the process group also
 * arrives a second time through a parent that passes it on.
 */
export function stopRequest(): AbortSignal {
  const request = new AbortController();
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => request.abort());
  // npm and npx pass a signal to a shell, which dies of it and tells nobody. So their end is a request too.
  if (process.env.npm_lifecycle_event) {
    const parents = parentsUpToNpm();
    setInterval(() => parents.every(isAlive) || request.abort(), POLL_MS).unref();
  }
  return request.signal;
}

/** The chain of processes from this one's parent to the npm that started it, or else only the parent. */
function parentsUpToNpm(): number[] {
  const chain: number[] = [];
  for (let pid = process.ppid; pid > 1; ) {
    const { stdout } = spawnSync("ps", ["-o", "ppid=", "-o", "args=", "-p", String(pid)], { encoding: "utf8" });
    const [, parent, command = ""] = /(\d+) +(.*)/.exec(stdout ?? "") ?? [];
    chain.push(pid);
    if (NPM.test(command)) return chain;
    if (!GO_BETWEEN.test(command)) break;
    pid = Number(parent);
  }
  return [process.ppid];
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
