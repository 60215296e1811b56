import type { Loopgate } from "@loopgate/sdk";
import type { Tool } from "@modelcontextprotocol/server";

/** A tool that needs the agent's machine, such as its working folder, so that the gateway cannot serve it. */
export interface LocalTool {
  tool: Tool;
  /** `args` are unchecked. A refusal that it throws or lets through becomes a result with `isError`. */
  call(args: Record<string, unknown>, client: Loopgate): Promise<Record<string, unknown>>;
}

export const localTools: LocalTool[] = [];
