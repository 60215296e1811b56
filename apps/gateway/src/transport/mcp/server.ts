import { agentInstructions } from "@loopgate/spec";
import { Server } from "@modelcontextprotocol/server";
import manifest from "../../../../../package.json" with { type: "json" };
import { callTool } from "./call-tool";
import type { McpCaller } from "./caller";
import { serveSkills } from "./skills";
import { toolsFor } from "./tools";

/** The low-level server, because the high-level one would check arguments before the gateway does, in other words. */
export function createServer(caller: McpCaller): Server {
  const server = new Server(
    { name: "loopgate", title: "Loopgate", version: manifest.version },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: agentInstructions },
  );
  server.setRequestHandler("tools/list", () => ({ tools: toolsFor(caller.principal) }));
  server.setRequestHandler("tools/call", ({ params }) => callTool(caller, params.name, params.arguments ?? {}));
  serveSkills(server, caller);
  return server;
}
