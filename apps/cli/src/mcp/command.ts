import type { Command } from "commander";
import { findCredentials } from "../account/connect";

const HELP = `
In an MCP client's settings:
  {"command": "loopgate", "args": ["mcp"], "env": {"LOOPGATE_KEY": "<an agent's key>"}}

Without LOOPGATE_KEY it uses your login, and the agent can do all that you can, approving loops included.`;

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("Serve the gateway's tools to an agent over stdio")
    .option("--url <url>", "the gateway's address")
    .addHelpText("after", HELP)
    .action(async (options: { url?: string }) => {
      const credentials = findCredentials(options);
      await (await import("./serve")).serve(credentials);
    });
}
