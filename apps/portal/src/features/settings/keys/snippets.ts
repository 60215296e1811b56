export const agentApps = ["Claude Code", "Codex", "Cursor"] as const;
export type AgentApp = (typeof agentApps)[number];

/** What connects an agent to the gateway over MCP, and where it goes. */
export function snippetFor(app: AgentApp, url: string, key: string): { where: string; text: string } {
  const authorization = `Bearer ${key}`;
  switch (app) {
    case "Claude Code":
      return {
        where: "Run this in a terminal.",
        text: `claude mcp add --transport http --scope user loopgate "${url}" --header "Authorization: ${authorization}"`,
      };
    case "Codex":
      return {
        where: "Add this to ~/.codex/config.toml.",
        text: `[mcp_servers.loopgate]\nurl = "${url}"\nhttp_headers = { Authorization = "${authorization}" }`,
      };
    case "Cursor":
      return {
        where: "Add this to ~/.cursor/mcp.json.",
        text: JSON.stringify({ mcpServers: { loopgate: { url, headers: { Authorization: authorization } } } }, null, 2),
      };
  }
}
