import { withMcp } from "../mcp-session";
import { type ConnectionDescriptor, webAddress } from "./descriptor";

export const mcp: ConnectionDescriptor = {
  address: {
    ...webAddress,
    wayOut: `${webAddress.wayOut} The gateway runs no command, so put a stdio server behind an HTTP bridge.`,
  },
  async test(attempt) {
    const { tools } = await withMcp(attempt, (client) => client.listTools());
    return `It speaks MCP. Tools on offer: ${tools.length}.`;
  },
};
