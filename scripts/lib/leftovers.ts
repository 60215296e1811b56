// A process that is killed cleans up nothing. So a shell in a session of its own reads what there would be to clean up,
// and does the last that it has read once its input ends, which is when this process has gone in whatever way.
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";

// The pause lets a server that was just starting write its id, and a process that was asked to end do so.
const GUARD = `
  clean() {
    for id in $1; do kill -TERM "$id"; kill -CONT "$id"; done
    sleep 1
    for id in $1; do kill -KILL "$id"; done
    shift
    for folder; do
      find "$folder" -maxdepth 4 -name postmaster.pid | while read -r file; do
        id=$(head -n 1 "$file")
        kill -QUIT "$id" && for try in 1 2 3 4 5 6 7 8 9 10; do [ -e "$file" ] && sleep 1; done
      done
      rm -rf "$folder"
    done
  }
  while IFS= read -r line; do last=$line; done
  eval "clean $last"`;

const ids = new Set<number>();
let folders: string[] = [];
let guard: Socket | undefined;

function startGuard(): Socket {
  const shell = spawn("sh", ["-c", GUARD], { cwd: "/", detached: true, stdio: ["pipe", "ignore", "ignore"] });
  shell.unref();
  return (shell.stdin as Socket).unref();
}

function tellGuard(): void {
  folders = folders.filter((folder) => existsSync(folder));
  guard ??= startGuard();
  guard.write(`${[[...ids].join(" "), ...folders].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")}\n`);
}

/** Has a child end when this process does. `group` is for a detached one, and takes its whole process group. */
export function endWithThisProcess<Child extends ChildProcess>(child: Child, { group = false } = {}): Child {
  if (child.pid === undefined) return child;
  const id = group ? -child.pid : child.pid;
  ids.add(id);
  tellGuard();
  child.once("close", () => {
    ids.delete(id);
    tellGuard();
  });
  return child;
}

/** Has a temporary folder removed when this process ends, and any Postgres that runs in it stopped. */
export function removeWithThisProcess(folder: string): string {
  folders.push(folder);
  tellGuard();
  return folder;
}
