import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Failure } from "../../failure";
import { childEnvironment } from "./child";

const TIMEOUT_MS = 5 * 60_000;
const MOST_BYTES = 64 * 1024 * 1024;

interface GitOptions {
  env?: Record<string, string>;
  /** Gives the start of a longer output, which is otherwise a failure. */
  cutAt?: number;
}

export async function git(folder: string, args: string[], { env, cutAt }: GitOptions = {}): Promise<string> {
  const options = { cwd: folder, env: childEnvironment(env), timeout: TIMEOUT_MS, maxBuffer: cutAt ?? MOST_BYTES };
  try {
    return (await promisify(execFile)("git", args, options)).stdout.replace(/\n$/, "");
  } catch (error) {
    const { code, stdout, stderr, message } = error as NodeJS.ErrnoException & { stdout: string; stderr?: string };
    if (cutAt && code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return stdout;
    throw new Failure(
      `git ${args.find((word) => !/^-|=/.test(word))} failed in ${folder}: ${stderr?.trim() || message}`,
    );
  }
}

/** For a question that git answers with no by failing. */
export function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  return git(folder, args).catch(() => undefined);
}

/** It runs no hook and moves no branch, so the commit holds exactly that tree. */
export async function commitTree(folder: string, tree: string, parent: string, message: string): Promise<string> {
  const isKnown =
    (await askGit(folder, "var", "GIT_COMMITTER_IDENT")) && (await askGit(folder, "var", "GIT_AUTHOR_IDENT"));
  const identity = isKnown ? [] : ["-c", "user.name=Loopgate", "-c", "user.email=loopgate@localhost"];
  return git(folder, [...identity, "commit-tree", tree, "-p", parent, "-m", message]);
}
