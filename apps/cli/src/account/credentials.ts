import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Failure } from "../failure";

export interface Credentials {
  url: string;
  key: string;
}

/** Where the command keeps what belongs to this user on this machine. */
export function configFolder(): string {
  const { LOOPGATE_CONFIG_DIR, XDG_CONFIG_HOME, APPDATA } = process.env;
  return LOOPGATE_CONFIG_DIR || path.join(XDG_CONFIG_HOME || APPDATA || path.join(homedir(), ".config"), "loopgate");
}

export function credentialsFile(): string {
  return path.join(configFolder(), "credentials.json");
}

export function readCredentials(): Credentials | undefined {
  try {
    const { url, key } = JSON.parse(readFileSync(credentialsFile(), "utf8"));
    if (typeof url === "string" && typeof key === "string") return { url, key };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
  }
  throw new Failure(`${credentialsFile()} cannot be read. Run \`loopgate logout\`, then \`loopgate login\`.`);
}

/** Through a new file, so that the key is never in one that others can read. */
export function writeCredentials(credentials: Credentials): void {
  mkdirSync(configFolder(), { recursive: true, mode: 0o700 });
  const draft = `${credentialsFile()}.${randomUUID()}`;
  writeFileSync(draft, `${JSON.stringify(credentials, null, 2)}\n`, { mode: 0o600, flag: "wx" });
  renameSync(draft, credentialsFile());
}

export function removeCredentials(): void {
  rmSync(credentialsFile(), { force: true });
}
