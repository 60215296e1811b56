import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { reasonOf } from "../../platform/reason";

export function defaultDataFolder(): string {
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Application Support", "Loopgate");
  return path.join(process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share"), "loopgate");
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

/** A secret file holds the current secret, and during a rotation the earlier ones on the lines below. */
export function readSecretFile(file: string): string[] {
  return existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean) : [];
}

/** The file is whole or as it was, whenever the machine stops. */
export function writeSecretFile(file: string, secrets: string[]): void {
  renameSync(writeDraft(file, secrets), file);
}

function writeDraft(file: string, secrets: string[]): string {
  const draft = `${file}.${randomBytes(4).toString("hex")}`;
  writeFileSync(draft, `${secrets.join("\n")}\n`, { mode: 0o600, flag: "wx", flush: true });
  return draft;
}

/** Where an install without DATABASE_URL keeps everything. */
export class DataFolder {
  readonly path: string;
  readonly secretFile: string;
  readonly postgres: string;

  constructor(given: string | undefined) {
    // A settings file, unlike a shell, leaves the tilde as it is.
    this.path = path.resolve(given?.replace(/^~(?=\/|$)/, homedir) ?? defaultDataFolder());
    this.secretFile = path.join(this.path, "secret");
    this.postgres = path.join(this.path, "postgres");
  }

  create(): void {
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      accessSync(this.path, constants.W_OK);
    } catch (error) {
      throw new Error(
        `Cannot keep data in ${this.path} (${reasonOf(error)}). Set LOOPGATE_DATA_DIR to another folder.`,
      );
    }
  }

  ensureSecret(): void {
    if (readSecretFile(this.secretFile).length > 0) return;
    if (existsSync(this.secretFile)) {
      throw new Error(`${this.secretFile} is empty. Put the secret back in it, or delete it to have a new one made.`);
    }
    const draft = writeDraft(this.secretFile, [newSecret()]);
    try {
      // Unlike a rename, a link never replaces what another process has just made.
      linkSync(draft, this.secretFile);
    } catch (error) {
      if (!existsSync(this.secretFile)) throw error;
    } finally {
      rmSync(draft);
    }
  }
}
