import path from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { checkout } from "./process";

export const CURRENT_REVISION = "2026-07-28";

function mcpClient(revision = CURRENT_REVISION) {
  const options =
    revision === CURRENT_REVISION
      ? { versionNegotiation: { mode: { pin: revision } } }
      : { supportedProtocolVersions: [revision] };
  return new Client({ name: "tests", version: "1" }, options);
}

/** Short ways to use a connected client. It is closed when the test ends. */
function toolsOf(client) {
  onTestFinished(() => client.close());
  const raw = (name, args = {}) => client.callTool({ name, arguments: args });
  return {
    client,
    raw,
    tools: async () => (await client.listTools()).tools,
    async use(name, args) {
      const result = await raw(name, args);
      if (result.isError) throw new Error(`${name}: ${JSON.stringify(result.structuredContent)}`);
      return result.structuredContent;
    },
    async refusal(name, args) {
      const result = await raw(name, args);
      if (!result.isError) throw new Error(`${name} was not refused.`);
      return result.structuredContent;
    },
  };
}

/** The official client on /mcp, with the key of a REST test client. */
export async function connectMcp({ url, key }, revision = CURRENT_REVISION) {
  const client = mcpClient(revision);
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  return toolsOf(client);
}

/** The official client on the built `loopgate mcp`, in the folder of a `commandFor`. */
export async function connectStdio({ env, folder }, revision = CURRENT_REVISION) {
  const args = [path.join(checkout, "dist/node/loopgate.js"), "mcp"];
  const client = mcpClient(revision);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: folder }));
  return toolsOf(client);
}
