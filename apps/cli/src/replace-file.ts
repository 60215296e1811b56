import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** In one step, through a link if it is one, and with the permissions that it had. */
export function replaceFile(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${randomUUID()}`;
  mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
  writeFileSync(draft, text, { mode: 0o600, flag: "wx" });
  if (existsSync(target)) chmodSync(draft, statSync(target).mode);
  renameSync(draft, target);
}
