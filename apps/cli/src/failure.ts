import type { ProblemDetails, RefusalError } from "@loopgate/sdk";
import { CommanderError } from "commander";
import { oneLine, printJson, warn } from "./terminal/output";

export const exitCodes = { failed: 1, usage: 2, unreachable: 3, held: 4 } as const;

/** Ends the command with a message for the person who typed it. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly kind: keyof typeof exitCodes = "failed",
  ) {
    super(message);
  }
}

const hints: Partial<Record<ProblemDetails["code"], string>> = {
  unauthenticated: "Check LOOPGATE_KEY, or run `loopgate login` again.",
  open_cases: "--cancel-open-cases cancels them.",
  replay_required: "Run `loopgate loop replay` on it.",
  replay_failed: "To accept a difference, approve with --waive <regression> and --note.",
};

/** Says what went wrong on stderr, and for a script also as JSON on stdout, and sets the exit code. */
export function reportFailure(error: unknown, json: boolean): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitCodes.usage;
    return;
  }
  // By name, so that the SDK need not be loaded to report an error.
  if (error instanceof Error && error.name === "RefusalError") {
    const { code, message, errors, problem } = error as RefusalError;
    const faults = errors.length > 1 ? errors.map(({ path, message }) => `  ${oneLine(`${path}: ${message}`)}`) : [];
    warn(faults.length ? `Refused (${code}):` : `Refused (${code}): ${oneLine(message)}`, ...faults, hints[code]);
    if (json) printJson(problem);
    process.exitCode = exitCodes[code === "unavailable" ? "unreachable" : "failed"];
    return;
  }
  const detail = error instanceof Error ? error.message : String(error);
  const isUnreachable = error instanceof Error && error.name === "UnreachableError";
  const kind = error instanceof Failure ? error.kind : isUnreachable ? "unreachable" : "failed";
  warn(detail, isUnreachable && "Start it with `loopgate start`, or name another with --url or LOOPGATE_URL.");
  if (json) printJson({ code: kind, detail });
  process.exitCode = exitCodes[kind];
}
