import { spawnSync } from "node:child_process";
import path from "node:path";

interface Options {
  env?: Record<string, string>;
  /** Shows the output only if it fails. */
  quiet?: boolean;
}

/** Runs a program from node_modules. If that fails, this process ends with its exit code. */
export function runTool(tool: string, args: string[], { env, quiet }: Options = {}): void {
  const { status, error, stdout, stderr } = spawnSync(path.resolve("node_modules/.bin", tool), args, {
    env: { ...process.env, ...env },
    stdio: quiet ? "pipe" : "inherit",
    encoding: "utf8",
  });
  if (status === 0) return;
  console.error([stdout, stderr, error?.message, `${tool} failed.`].filter(Boolean).join("\n"));
  process.exit(status ?? 1);
}
