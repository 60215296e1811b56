import { Duplex } from "node:stream";
import { isRefusal, type Loopgate } from "@loopgate/sdk";
import {
  agentInstructions,
  changeLines,
  markInText,
  markInValue,
  Refusal,
  refusalStatus,
  stringifyJson,
  unmarkInText,
  unmarkInValue,
} from "@loopgate/spec";
import { ProtocolError } from "@modelcontextprotocol/client";
import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../../../package.json" with { type: "json" };
import { clientFor } from "../account/connect";
import type { Credentials } from "../account/credentials";
import { warn } from "../terminal/output";
import { localTools } from "./local-tools";
import { Upstream } from "./upstream";

const FORWARDED = [
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "prompts/list",
  "prompts/get",
] as const;

/** Serves until standard input ends. The gateway decides all about its own tools; this only relays them. */
export async function serve(credentials: Credentials): Promise<void> {
  const rest = await clientFor(credentials);
  const upstream = new Upstream(credentials, rest);
  serveStdio(() => createServer(upstream, rest), { transport: markedStdio(), onerror: (error) => warn(error.message) });
}

/** Standard input and output, with long numbers as marked strings between the two. */
function markedStdio(): StdioServerTransport {
  const through = (change: (lines: string) => string): Duplex => Duplex.fromWeb(changeLines(change) as never);
  const output = through(unmarkInText);
  // A client that has gone is the transport's to notice.
  output.pipe(process.stdout).on("error", (error) => output.destroy(error));
  return new StdioServerTransport(process.stdin.pipe(through(markInText)), output);
}

function createServer(upstream: Upstream, rest: Loopgate): Server {
  const server = new Server(
    { name: "loopgate", title: "Loopgate", version: manifest.version },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: agentInstructions },
  );
  server.setRequestHandler("tools/list", async () => {
    const { tools } = await upstream.use((client) => client.request({ method: "tools/list" }));
    return { tools: [...tools, ...localTools.map(({ tool }) => tool)] };
  });
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: args = {} } }, { mcpReq: { signal } }) => {
    const local = localTools.find(({ tool }) => tool.name === name);
    try {
      if (local) return toResult(await local.call(unmarkInValue(args), rest));
      const request = { method: "tools/call", params: { name, arguments: args } } as const;
      return await upstream.use((client) => client.request(request, { signal }));
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      return { ...toResult(problemOf(error)), isError: true };
    }
  });
  for (const method of FORWARDED) {
    // The envelope in `_meta` describes the agent's connection, which may speak another revision than ours.
    server.setRequestHandler(method, ({ params: { _meta, ...params } = {} }) =>
      upstream.use((client) => client.request({ method, params })),
    );
  }
  return server;
}

function toResult(structuredContent: Record<string, unknown>): CallToolResult {
  const text = stringifyJson(structuredContent);
  return { structuredContent: markInValue(structuredContent), content: [{ type: "text", text }] };
}

function problemOf(error: unknown): Record<string, unknown> {
  if (isRefusal(error)) return error.problem;
  const reason = error instanceof Error ? error.message : String(error);
  const { code, message, facts } = error instanceof Refusal ? error : new Refusal("unavailable", reason);
  const title = code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
  return { ...facts, status: refusalStatus[code], code, title, detail: message };
}
