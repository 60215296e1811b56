import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";

// A socket's whole path must fit in about 100 bytes, and Postgres's own clients read a comma as a list of hosts.
const USABLE_PATH = /^[\w./-]{1,80}$/;

export interface SocketFolder {
  path: string;
  release(): void;
}

/** A path by which clients can reach the socket in `folder`: its own if that will do, else a short link. */
export function socketFolder(folder: string): SocketFolder {
  if (USABLE_PATH.test(folder)) return { path: folder, release: () => undefined };
  const parent = mkdtempSync("/tmp/loopgate-");
  const link = path.join(parent, "postgres");
  symlinkSync(folder, link);
  return { path: link, release: () => rmSync(parent, { recursive: true, force: true }) };
}
