import { spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline/promises";
import { defaultDataFolder } from "./data-folder";

/** A program by its package's name with each package manager that has it. */
export interface Program {
  name: string;
  conda?: string;
  apt?: string;
  brew?: string;
}

type CommandLine = [program: string, ...args: string[]];

export const isRoot: boolean = process.getuid?.() === 0;

// Root's home is closed to the user that a server runs as.
const CONDA_PREFIXES = isRoot ? "/opt/loopgate" : path.join(defaultDataFolder(), "programs");

export function subfolders(parent: string): string[] {
  try {
    return readdirSync(parent).map((name) => path.join(parent, name));
  } catch {
    return [];
  }
}

/** PATH, and the folders of what was installed here from conda-forge. */
export function programFolders(): string[] {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute);
  return [...onPath, ...subfolders(CONDA_PREFIXES).map((prefix) => path.join(prefix, "bin"))];
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function findProgram(command: string): string | undefined {
  return programFolders()
    .map((folder) => path.join(folder, command))
    .find(isExecutable);
}

/** Tries each package manager that is present until `find` succeeds. At a terminal it asks first. */
export async function findOrInstall<Found>(program: Program, find: () => Found | undefined): Promise<Found> {
  let found = find();
  for (const steps of found === undefined ? waysToInstall(program) : []) {
    const line = steps.map((step) => step.join(" ")).join(" && ");
    console.error(`${program.name} is not on this machine. This installs it:\n  ${line}`);
    if (!(await mayInstall())) break;
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    for (const [command, ...args] of steps) spawnSync(command, args, { stdio: ["inherit", 2, 2], env });
    found = find();
    if (found !== undefined) break;
  }
  if (found !== undefined) return found;
  throw new Error(`${program.name} is needed. Install it, and try again:\n  ${installLine(program)}`);
}

/** What a person would type on this kind of machine. */
export function installLine({ apt, brew }: Program): string {
  return process.platform === "darwin" ? `brew install ${brew}` : `sudo apt-get install ${apt}`;
}

function waysToInstall({ conda, apt, brew }: Program): CommandLine[][] {
  const ways: CommandLine[][] = [];
  if (conda && findProgram("micromamba")) {
    const prefix = path.join(CONDA_PREFIXES, conda);
    ways.push([["micromamba", "create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", conda]]);
  }
  if (apt && findProgram("apt-get") && (isRoot || findProgram("sudo"))) {
    const sudo: CommandLine = process.stdin.isTTY ? ["sudo", "apt-get"] : ["sudo", "-n", "apt-get"];
    const aptGet: CommandLine = isRoot ? ["apt-get"] : sudo;
    ways.push([
      [...aptGet, "update", "-qq"],
      [...aptGet, "install", "-y", "-qq", "--no-install-recommends", apt],
    ]);
  }
  if (brew && findProgram("brew")) ways.push([["brew", "install", brew]]);
  return ways;
}

async function mayInstall(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Run it now? [Y/n] ").catch(() => "no");
  terminal.close();
  return /^(y(es)?)?$/i.test(answer.trim());
}
