import type { JsonObject } from "@loopgate/spec";
import type { Attempt } from "../../catalog/connections/attempt";
import { withMcp } from "../../catalog/connections/mcp-session";
import type { Candidate } from "./candidate";

export async function toolCandidates(attempt: Attempt): Promise<Candidate[]> {
  const { tools } = await withMcp(attempt, (client) => client.listTools());
  return tools.map(({ name, title, description, inputSchema, annotations: hints = {}, execution }) => ({
    name,
    description: description ?? title ?? "",
    args_schema: inputSchema as JsonObject,
    binding: { source: "mcp", connection: attempt.connection.name, tool: name },
    claimed: {
      effect: hints.readOnlyHint ? "read_only" : hints.destructiveHint === false ? "reversible" : "irreversible",
      idempotent: Boolean(hints.readOnlyHint || hints.idempotentHint),
      dry_run: false,
      cost_usd: 0,
    },
    ...(execution?.taskSupport === "required" && { problem: "It runs only as an MCP task, not as a plain call." }),
  }));
}
