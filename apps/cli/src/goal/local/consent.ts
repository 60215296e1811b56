import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { configFolder } from "../../account/credentials";
import { Failure } from "../../failure";
import { confirmEach, isInteractive } from "../../terminal/confirm";
import { warn } from "../../terminal/output";

/** A file for each command, so that drivers that run side by side lose none of each other's. */
function fileOf(command: string): string {
  return path.join(configFolder(), "confirmed-commands", createHash("sha256").update(command).digest("hex"));
}

const allowedNow = new Set<string>();
let mayAsk = true;

export class NotAllowed extends Failure {
  constructor(
    message: string,
    readonly command: string,
  ) {
    super(message);
  }
}

/** Until this process ends, so that taking the flag away takes the permission with it. */
export function allowForNow(command: string): void {
  allowedNow.add(command);
}

/** A runner's terminal has nobody at it. */
export function neverAsk(): void {
  mayAsk = false;
}

/** A home that cannot be written to, as in some containers, is no reason to refuse what was typed. */
export function rememberCommand(command: string): void {
  allowedNow.add(command);
  try {
    mkdirSync(path.dirname(fileOf(command)), { recursive: true, mode: 0o700 });
    writeFileSync(fileOf(command), command, { mode: 0o600 });
  } catch (error) {
    warn(`The command is allowed for this run only, because it could not be stored: ${(error as Error).message}`);
  }
}

/** Anyone who can write a goal can put a command in it, so one that was not typed here needs a yes. */
export async function requireConsent(command: string): Promise<void> {
  if (allowedNow.has(command) || existsSync(fileOf(command))) return;
  const shown = command.replace(/^/gm, "  | ");
  if (!mayAsk || !isInteractive()) {
    throw new NotAllowed(
      `The goal has a command that was not typed or confirmed on this machine, so it was not run:\n${shown}\n` +
        "To allow it, run this again in a terminal, or give its exact text with --check.",
      command,
    );
  }
  warn(`The goal has a command that is new to this machine. It would run in ${process.cwd()}:`, shown);
  const isConfirmed = await confirmEach(["Run it, now and from now on?"]);
  if (!isConfirmed) throw new NotAllowed("The command was not confirmed, so it was not run.", command);
  rememberCommand(command);
}
