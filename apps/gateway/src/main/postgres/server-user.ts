import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { isRoot } from "../machine/programs";

export interface ServerUser {
  uid: number;
  gid: number;
}

/** Postgres refuses to run as root. Gives whom it runs as instead, or undefined when this process is not root. */
export function serverUser(folder?: string): ServerUser | undefined {
  if (!isRoot) return undefined;
  const owner = folder ? statSync(folder, { throwIfNoEntry: false }) : undefined;
  if (owner?.uid) return { uid: owner.uid, gid: owner.gid };
  for (const name of ["postgres", "nobody"]) {
    const id = (flag: string): number => Number(spawnSync("id", [flag, name], { encoding: "utf8" }).stdout);
    const uid = id("-u");
    if (uid) return { uid, gid: id("-g") };
  }
  throw new Error("PostgreSQL cannot run as root, and there is no user `postgres` or `nobody`. Run as another user.");
}

export function handOver(folder: string, user: ServerUser | undefined): void {
  if (user && statSync(folder).uid !== user.uid) execFileSync("chown", ["-R", `${user.uid}:${user.gid}`, folder]);
}

/**
 * Runs a server program on a folder, in a session of its own: a signal to the gateway's process group must not stop
 * the database while the gateway still drains. Its output goes to the file descriptor `log`.
 */
export function spawnOnFolder(
  command: string,
  args: string[],
  { folder, user, log }: { folder: string; user: ServerUser | undefined; log: number },
): ChildProcess {
  // It inherits no secret and no PG* setting.
  const env = { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: "C" };
  const options = { ...user, cwd: "/", env, detached: true };
  if (!user || spawnSync("test", ["-x", folder], options).status === 0) {
    return spawn(command, ["-D", folder, ...args], { ...options, stdio: ["ignore", log, log] });
  }
  if (process.platform !== "linux") {
    throw new Error(`PostgreSQL's user cannot reach ${folder}. Run as a user other than root.`);
  }
  // The way to the folder is closed to that user, as /root is. It is handed the open folder, and the way stays closed.
  const opened = openSync(folder, "r");
  try {
    return spawn(command, ["-D", "/proc/self/fd/3", ...args], { ...options, stdio: ["ignore", log, log, opened] });
  } finally {
    closeSync(opened);
  }
}
