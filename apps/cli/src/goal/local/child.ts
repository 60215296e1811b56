import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import { constants as system } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describeDuration } from "@loopgate/spec";
import { Failure } from "../../failure";
import { LineReader, Transcript } from "./transcript";

const GRACE_MS = 3000;
const TIMED_OUT = 124;
const WITHHELD = [
  // With the driver's key, a child could report evidence or lift a gate in its name.
  "LOOPGATE_KEY",
  "LOOPGATE_ADMIN_KEY",
  // With this, `node --test` takes itself for a nested run, runs no test and exits with 0.
  "NODE_TEST_CONTEXT",
];
const hasGroups = process.platform !== "win32";

export interface ChildOptions {
  signal: AbortSignal;
  timeoutMs: number;
  folder: string;
  input?: string;
  longestLine?: number;
  env?: Record<string, string>;
  onLine?(line: string, stream: "stdout" | "stderr"): void;
}

export interface Ending {
  /** As a shell would give it. */
  code: number;
  excerpt: string;
  timedOut: boolean;
}

/** Runs a shell command, or a program with its arguments. Nothing that it started outlives it. */
export async function runChild(command: string | string[], options: ChildOptions): Promise<Ending> {
  const { signal, timeoutMs, input = "", onLine } = options;
  signal.throwIfAborted();
  const child = start(command, options);
  await once(child, "spawn").catch((error: Error) => {
    throw new Failure(`${[command].flat()[0]} could not be started: ${error.message}`);
  });
  const guard = guardGroup(child);
  const transcript = new Transcript();
  for (const stream of ["stdout", "stderr"] as const) {
    const lines = new LineReader((line) => onLine?.(line, stream), options.longestLine);
    child[stream]?.setEncoding("utf8").on("data", (text: string) => {
      transcript.add(text);
      lines.add(text);
    });
    child[stream]?.on("end", () => lines.end());
  }
  // A program need not read its input.
  child.stdin?.on("error", () => {}).end(input);

  const closed = once(child, "close");
  const outcome = await exitOrLimit(child, signal, timeoutMs);
  signalGroup(child, "SIGTERM");
  await Promise.race([closed, pause(GRACE_MS, undefined, { ref: false })]);
  signalGroup(child, "SIGKILL");
  guard?.kill("SIGKILL");
  for (const stream of child.stdio) stream?.destroy();
  signal.throwIfAborted();
  const timedOut = outcome === "limit";
  if (timedOut) transcript.add(`\nIt ${describeTimeout(timeoutMs)}`);
  return { code: timedOut ? TIMED_OUT : outcome, excerpt: transcript.excerpt(), timedOut };
}

export function describeTimeout(timeoutMs: number): string {
  return `was stopped at its --timeout of ${describeDuration(timeoutMs)}.`;
}

export function childEnvironment(more: ChildOptions["env"]): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.includes(name));
  return { ...Object.fromEntries(inherited), ...more };
}

function start(command: string | string[], { env, folder }: ChildOptions): ChildProcess {
  const [program = "", ...args] = [command].flat();
  return spawn(program, args, {
    shell: typeof command === "string",
    detached: hasGroups,
    cwd: folder,
    // Some programs take their folder from PWD, which would lead them out of a worktree.
    env: childEnvironment({ ...env, PWD: folder }),
  });
}

function exitOrLimit(child: ChildProcess, signal: AbortSignal, timeoutMs: number): Promise<number | "limit"> {
  return new Promise((resolve) => {
    const settle = (outcome: number | "limit"): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      resolve(outcome);
    };
    const giveUp = (): void => settle("limit");
    const timer = setTimeout(giveUp, Math.min(timeoutMs, 2 ** 31 - 1));
    signal.addEventListener("abort", giveUp);
    child.once("exit", (code, killedBy) => settle(code ?? 128 + system.signals[killedBy ?? "SIGKILL"]));
  });
}

function signalGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (hasGroups && child.pid) process.kill(-child.pid, signal);
    else child.kill(signal);
  } catch {
    // The group has ended by itself.
  }
}

/** A driver that is killed outright cannot clean up. This shell sees its input close, and does it in its place. */
function guardGroup({ pid }: ChildProcess): ChildProcess | undefined {
  if (!hasGroups) return undefined;
  const script = `read _; kill -s KILL -- -${pid}`;
  return spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] }).on(
    "error",
    () => {},
  );
}

/** So that a mistyped agent is refused before a goal is started for it. */
export function requireProgram(program: string): void {
  const folders = program.includes("/") ? ["."] : (process.env.PATH ?? "").split(path.delimiter);
  if (!hasGroups || folders.some((folder) => isProgram(path.resolve(folder, program)))) return;
  throw new Failure(`There is no program "${program}" to run. Give the agent's command, unquoted, after --.`, "usage");
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
