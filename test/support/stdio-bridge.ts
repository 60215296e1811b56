import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { startService } from "./service";

/** Runs the script of a stdio MCP server, and serves it over Streamable HTTP to one client at a time. */
export async function bridgeStdioServer(program, args = []) {
  const child = spawn(process.execPath, [program, ...args], { stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => void child.kill());
  const waiting = new Map();
  createInterface(child.stdout).on("line", (line) => {
    const message = JSON.parse(line);
    if (!message.method) waiting.get(message.id)?.([200, message]);
  });
  return startService(({ body }) => {
    child.stdin.write(`${JSON.stringify(body)}\n`);
    return body.id === undefined ? [202] : new Promise((resolve) => waiting.set(body.id, resolve));
  });
}
